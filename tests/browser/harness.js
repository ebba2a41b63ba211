// Writes web pages with the real program, and opens them in Chromium and in Firefox.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import puppeteer from "puppeteer-core";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const MAZESTEP = process.env.MAZESTEP ?? inProject("target/debug/mazestep");
export const [PHONE, PHONE_ON_ITS_SIDE, LAPTOP] = [[390, 664], [844, 390], [1366, 657]].map(([width, height]) => ({ width, height }));

export const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
export const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });

/** Chromium shows the light colours, and Firefox the dark ones. */
export function launch(name) {
  const installed = (...programs) => run("sh", "-c", programs.map((program) => `command -v ${program}`).join(" || ")).trim();
  if (name === "Firefox") {
    const extraPrefsFirefox = { "layout.css.prefers-color-scheme.content-override": 0 };
    return puppeteer.launch({ browser: "firefox", executablePath: installed("firefox-esr", "firefox"), extraPrefsFirefox });
  }
  return puppeteer.launch({ executablePath: installed("chromium"), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] });
}

const files = new Map();

/** The file that a command such as `export classic` writes. */
export function written(command) {
  if (!files.has(command)) {
    files.set(command, join(folder, `${files.size}.html`));
    // A search that finds no path has status 1, and still has its page.
    const { status, stderr } = spawnSync(MAZESTEP, [...command.split(" "), "-o", files.get(command)], { cwd: folder, encoding: "utf8" });
    assert.ok(status <= 1, stderr);
  }
  return files.get(command);
}

/** A page is ready once it has unpacked its steps. A worksheet has none. */
export const hasUnpacked = () => document.querySelector("#clock")?.textContent !== "";

/** `tests` is given `open`. A test fails if its page makes a request or logs an error. */
export function inEachBrowser(tests) {
  for (const name of ["Chromium", "Firefox"]) {
    describe(name, () => {
      let browser;
      before(async () => (browser = await launch(name)));
      after(() => browser.close());
      tests(async (context, command, { size = LAPTOP, place = "", path = written(command) } = {}) => {
        const [page, faults] = [await browser.newPage(), []];
        page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
        page.on("console", (message) => faults.push(message.text()));
        page.on("pageerror", (error) => faults.push(error.message));
        context.after(async () => {
          await page.close();
          assert.deepEqual(faults, []);
        });
        await page.setViewport(size);
        await page.goto(pathToFileURL(path).href + place);
        await page.waitForFunction(hasUnpacked);
        return page;
      }, name);
    });
  }
}

export const squeezed = (text) => text.replace(/\s+/g, " ").trim();
export const texts = async (page, selector) => (await page.$$eval(selector, (all) => all.map((each) => each.innerText))).map(squeezed);
export const text = async (page, selector) => (await texts(page, selector))[0];
export const isShown = (page, selector) => page.evaluate((selector) => Boolean(document.querySelector(selector)?.offsetParent), selector);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function assertAccessible(page, options = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)}`)), []);
}

/** All that matters must be on the screen at once, whole, uncovered, and large enough to read. */
export async function assertItFits(page, where) {
  const faults = await page.evaluate(() => {
    const found = [];
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
    const isInside = (box, room) => box.left >= room.left - 1 && box.right <= room.right + 1 && box.top >= room.top - 1 && box.bottom <= room.bottom + 1;
    const parts = shown("#text, .board, .container, .tree, .extras > *, .sentence, #legend, #dialogue, #tools, #quiz button, #transport > *, nav button");
    const boxes = parts.map((each) => each.getBoundingClientRect());
    parts.forEach((part, at) => {
      const [box, name] = [boxes[at], part.id || part.className];
      const overlaps = (other) => Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 && Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
      if (!isInside(box, new DOMRect(0, 0, innerWidth, innerHeight))) found.push(`${name} is off the screen`);
      if (boxes.slice(0, at).some(overlaps)) found.push(`${name} covers something`);
      if (part.matches(".board") && Math.min(box.width, box.height) < 60) found.push("the board has no room");
    });
    for (const button of shown("button, select").filter(() => innerWidth < 900)) {
      if (button.getBoundingClientRect().height < 43.9) found.push(`${button.innerText} is too low for a finger`);
    }
    if (shown("#timeline").some((slider) => slider.offsetWidth < 120)) found.push("the slider is too short");
    for (const entry of shown(".container li")) {
      if (!isInside(entry.getBoundingClientRect(), entry.parentElement.getBoundingClientRect())) found.push(`${entry.innerText} is hidden`);
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (element.offsetParent && data.trim() && parseFloat(getComputedStyle(element).fontSize) < 12) found.push(`${data} is too small`);
    }
    return found;
  });
  assert.deepEqual(faults, [], where);
}
