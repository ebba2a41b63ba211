// Serves the built playground on the loopback address, and opens it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

import { inProject } from "./harness.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** The site is in a folder, as on a course's server. `sent` lists each request, with its compressed size. */
export async function serve() {
  const sent = [];
  const server = createServer((request, response) => {
    const name = request.url.replace("/course/", "") || "index.html";
    const path = inProject(`target/site/${name}`);
    const body = existsSync(path) ? readFileSync(path) : null;
    sent.push({ name, size: () => gzipSync(body).length });
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/course/`, sent };
}

/** Does something, and returns the frame of the run that it makes. */
export async function runMadeBy(page, action) {
  await page.evaluate(() => document.querySelector("#result iframe")?.classList.add("old"));
  await action();
  const frame = await (await page.waitForSelector("#result iframe:not(.old)", { timeout: 120_000 })).contentFrame();
  await frame.waitForSelector("#contents option");
  return frame;
}

/** Pastes a short text over all that is in the editor. A run that has just loaded may take the focus, so it checks. */
export async function paste(page, kind, text) {
  await page.click(`[name="kind"][value="${kind}"]`);
  const written = () => page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
  for (let tries = 0; (await written()) !== text; tries += 1) {
    assert.ok(tries < 5, "the editor does not take the text");
    await pasteOnce(page, text);
  }
}

async function pasteOnce(page, text) {
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.$eval(".cm-content", (editor, text) => editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData: { getData: () => text } })), text);
}
