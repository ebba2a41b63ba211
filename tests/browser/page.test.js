// Opens the web pages in a real browser, and holds them to the real stepper. `.ci/run` runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const MAZESTEP = fileURLToPath(new URL("../../target/debug/mazestep", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? run("which", "chromium").trim() });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

let made = 0;

/** Writes a page and opens it. The test fails if it then makes a request or logs an error. */
async function open(context, command, options = {}) {
  const path = join(folder, `${(made += 1)}.html`);
  run(MAZESTEP, ...command.split(" "), "-o", path);
  const page = await browser.newPage(options);
  const [address, faults] = [pathToFileURL(path).href, []];
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return { page, size: statSync(path).size };
}

/** The stepper's screen, so wide that no sentence is wrapped. */
async function stepper(command, keys = []) {
  const tmux = (...words) => run("tmux", "-u", "-S", join(folder, `tmux-${made}`), ...words);
  made += 1;
  tmux("new-session", "-d", "-x", "400", "-y", "36", MAZESTEP, ...command.split(" "));
  const waitFor = async (text) => {
    for (let tries = 0; tries < 600; tries += 1) {
      const screen = tmux("capture-pane", "-p");
      if (screen.includes(text) && screen.includes("q quit")) return screen;
      await sleep(50);
    }
    assert.fail(`the stepper never showed ${text}`);
  };
  try {
    let screen = await waitFor("step");
    for (const [key, text] of keys) {
      tmux("send-keys", key);
      screen = await waitFor(text);
    }
    return screen;
  } finally {
    tmux("kill-server");
  }
}

const squeezed = (text) => text.replace(/\s+/g, " ").trim();

for (const [command, steps] of [
  ["classic", [1, 9, 13, 15, 27]],
  ["circuit", [4, 29, 63]],
  ["open-room -a bfs", [7, 8, 60]],
]) {
  test(`${command}: the sentence and the container are the stepper's`, async (context) => {
    const { page } = await open(context, `export ${command}`);
    for (const step of steps) {
      await page.locator("#timeline").fill(String(step));
      const lines = (await stepper(`${command} --step ${step}`)).split("\n");
      const sentenceAt = lines.findIndex((line) => /^ (PUSH|POP|VISIT|FOUND|ENQUEUE|DEQUEUE) /.test(line));
      assert.equal(squeezed(await page.locator("#sentences").innerText()), squeezed(lines[sentenceAt]));
      const drawn = lines.slice(0, sentenceAt).join("\n").match(/<\d+,\d+>/g) ?? [];
      // The stepper also draws the entry that has just left.
      const held = /^ (POP|DEQUEUE)/.test(lines[sentenceAt]) ? drawn.slice(1) : drawn;
      assert.deepEqual(await page.locator(".container li b").allInnerTexts(), held);
    }
  });
}

test("keys, buttons and play move through the run", async (context) => {
  const { page, size } = await open(context, "export classic --speed 60");
  const clock = () => page.locator("#clock").innerText();
  assert.ok(size < 150_000, `${size}`);
  for (const key of ["ArrowRight", "ArrowRight", "PageDown", "ArrowLeft", "c", "t"]) await page.keyboard.press(key);
  assert.equal(await clock(), "step 2 / 28");
  assert.match(await page.locator(".code mark").innerText(), /visited/);
  assert.ok(await page.locator(".tree svg").isVisible());
  await page.click("#step");
  assert.equal(await clock(), "step 3 / 28");
  await page.keyboard.press(" ");
  await page.getByText("step 28 / 28").waitFor();
  assert.match(await page.locator("[aria-live]#sentences").innerText(), /8 moves/);
});

test("a wrong and a right prediction are explained and scored, by touch on a phone", async (context) => {
  const { page } = await open(context, "export classic --predict", { viewport: { width: 360, height: 700 }, hasTouch: true });
  const screen = await stepper("classic --predict", [["Up", "No:"]]);
  await page.getByRole("button", { name: "north" }).tap();
  for (const part of ["#prompt", "#feedback"]) {
    const text = await page.locator(part).innerText();
    assert.ok(text && screen.includes(text), part);
  }
  await page.keyboard.press("ArrowRight");
  await page.locator('[data-square="8"]').tap();
  assert.equal(await page.locator("#tally").innerText(), "1 of 2 right");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  while (await page.locator("#reveal").isVisible()) await page.keyboard.press("PageDown");
  await page.locator("#name").pressSequentially("Ann Ct");
  assert.equal(await page.locator("#name").inputValue(), "Ann Ct");
  assert.match(await page.locator("#score").innerText(), /^1 of 2 right/);
  assert.match(await page.locator("#misses li").innerText(), /^Step 2\. At <1,0>.*north is rock/);
});

test("a swipe steps, a caption follows the run, and the score can be copied and printed", async (context) => {
  const { page } = await open(context, "export subset-sum:3,5=8 --predict", { hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
  await page.click("#finish");
  await page.fill("#name", "Ann");
  await page.click("#copy");
  await page.getByText("Copied.").waitFor();
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /Name: Ann\n0 of 0 right/);
  await page.evaluate("void (window.print = () => (document.title = 'printed'))");
  await page.click("#print");
  assert.equal(await page.title(), "printed");

  await page.click("#close");
  assert.equal(await page.locator(".caption").innerText(), "sum 0 of 8");
  await page.dispatchEvent(".board", "touchstart", { touches: [{ identifier: 0, clientX: 200 }] });
  await page.dispatchEvent(".board", "touchend", { changedTouches: [{ identifier: 0, clientX: 100 }] });
  assert.equal(await page.locator(".caption").innerText(), "sum 3 of 8");
});

for (const lesson of ["backtracking", "stack-or-queue", "priority-queue"]) {
  test(`${lesson} plays to its end with PageDown`, async (context) => {
    const { page, size } = await open(context, `teach ${lesson}`, { colorScheme: "dark" });
    assert.ok(size < 2_000_000, `${size}`);
    assert.equal(await page.locator("blockquote").first().isVisible(), false);
    for (let presses = 0; !(await page.locator("#summary").isVisible()); presses += 1) {
      assert.ok(presses < 300);
      await page.keyboard.press("PageDown");
    }
    assert.equal(await page.locator("#text h2").textContent(), "To take home");
    assert.equal(await page.evaluate("getComputedStyle(document.body).backgroundColor"), "rgb(21, 23, 28)");
  });
}

test("a lesson's words and a file's name stay text", async (context) => {
  const tag = "<img src=x onerror=alert(1)>";
  writeFileSync(join(folder, `${tag}.txt`), "S.G");
  const text = `# </title>${tag}\n## ${tag}\n\`\`\`mazestep\n'${tag}.txt'\n\`\`\`\nSee </script>${tag} ![a](//x/y.png)\n\n<script>alert(1)</script>\n`;
  writeFileSync(join(folder, "lesson.md"), text);
  const { page } = await open(context, "teach lesson.md");
  assert.equal(await page.locator("img").count(), 0);
  for (const part of ["h1", "#text h2", "#text p >> nth=0", ".side .name"]) assert.ok((await page.locator(part).innerText()).includes(tag), part);
});
