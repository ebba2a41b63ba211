// The playground, which `playground/build` must have built.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gunzipSync } from "node:zlib";

import { LAPTOP, PHONE, assertAccessible, folder, inProject, isShown, launch, press, text, texts, written } from "./harness.js";
import { paste, runMadeBy, serve } from "./site.js";

const site = await serve();
const stepsIn = (html) => JSON.parse(gunzipSync(Buffer.from(html.match(/"steps":"(.*?)"/)[1], "base64"))).runs[0];
const shownSteps = async (page) => stepsIn(await page.$eval("#result iframe", (frame) => frame.srcdoc));
const waitForText = (page, selector, words) => page.waitForFunction((selector, words) => document.querySelector(selector).innerText.includes(words), { timeout: 120_000 }, selector, words);
const run = (page) => runMadeBy(page, () => page.click("#run"));
const printed = async (page) => (await shownSteps(page)).frames.map((frame) => frame.printed ?? "").join("");

for (const name of ["Chromium", "Firefox"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    async function open(context, { size = LAPTOP, address = site.address } = {}) {
      const [page, faults] = [await browser.newPage(), []];
      page.on("pageerror", ({ message }) => message.startsWith("Content-Security-Policy") || faults.push(message));
      context.after(async () => {
        await page.close();
        assert.deepEqual(faults, []);
      });
      await page.setViewport(size);
      await page.goto(address);
      await page.waitForSelector(address === site.address ? "#result iframe" : "[data-kind]");
      return page;
    }

    test("it opens on classic, ready to step, and without Python", async (context) => {
      for (const size of [LAPTOP, PHONE]) {
        site.sent.length = 0;
        const page = await open(context, { size });
        const frame = await (await page.$("#result iframe")).contentFrame();
        await frame.waitForFunction('document.hasFocus() && document.querySelector("#contents option")');
        await press(page, "ArrowRight", "ArrowRight");
        await frame.waitForFunction('document.querySelector("#clock").innerText === "step 2 / 28"');
        assert.ok(!site.sent.some((request) => request.name.startsWith("python/")));
        assert.ok(await page.evaluate('document.querySelector("iframe").getBoundingClientRect().bottom <= innerHeight + 1 && document.body.scrollWidth <= innerWidth'));
        await assertAccessible(page, { iframes: false });
      }
    });

    test("every example has the steps of the command line", async (context) => {
      const page = await open(context);
      for (const example of await page.$$eval("#examples optgroup option", (all) => all.map((each) => each.value))) {
        const [path, isPython] = [inProject(`mazes/programs/${example}`), example.endsWith(".py")];
        if (isPython) await page.select("#examples", example);
        await (isPython ? run(page) : runMadeBy(page, () => page.select("#examples", example)));
        const search = await page.$eval("#search", (list) => list.value);
        const ofSearch = example.includes(":") ? `export ${example}` : `export ${example} -a ${search}`;
        const command = isPython ? `run ${path}` : example.endsWith(".java") ? `export ${inProject(`mazes/programs/recordings/${example}.jsonl`)}` : ofSearch;
        const [shown, exported] = [await shownSteps(page), stepsIn(readFileSync(written(command), "utf8"))];
        assert.deepEqual([shown.frames, shown.changes], [exported.frames, exported.changes], example);
      }
    });

    test("a maze that needs questions asks them, and a wrong one names its line", async (context) => {
      const page = await open(context);
      await paste(page, "maze", "=====\n=M  =\n= = =\n=  C=\n=====\n");
      await page.click("#run");
      await waitForText(page, "#question h2", "Which symbol is the wall?");
      await page.click("#answers button");
      await waitForText(page, "#question h2", "Where is the start?");
      await page.click("#grid span");
      await waitForText(page, "#complaint", "That is a wall.");
      await assertAccessible(page);
      await page.click("#answers button");
      await waitForText(page, "#question h2", "Where is the goal?");
      assert.match(await text(await runMadeBy(page, () => page.click("#answers button")), ".sentence"), /from <1,1> to the goal at <3,3>/);

      await paste(page, "maze", readFileSync(inProject("mazes/invalid-short-row.txt"), "utf8"));
      await page.click("#run");
      await page.waitForSelector(".cm-lintRange-error");
      assert.match(await text(page, "#message"), /^Line \d+: /);
    });

    test("a program reads its input and its file, and a syntax error is on its line", async (context) => {
      const page = await open(context);
      await paste(page, "program", "print(input(), input(), open('maze.txt').read())\nif True\n");
      await page.click("summary");
      await page.type("#input", "one\ntwo");
      await page.type("#fileText", "S.G");
      await page.click("#run");
      await page.waitForSelector(".cm-lintRange-error", { timeout: 120_000 });
      assert.deepEqual([await text(page, ".cm-lintRange-error"), await text(page, "#message")], ["if True", "Line 2: SyntaxError: expected ':'"]);
      await page.keyboard.type(": pass");
      await page.keyboard.down("Control");
      await runMadeBy(page, () => press(page, "Enter"));
      await page.keyboard.up("Control");
      assert.equal(await printed(page), "one two S.G\n");
    });

    test("an endless search ends with a hint, and Stop keeps the steps so far", async (context) => {
      const page = await open(context);
      await paste(page, "program", "todo = [(0, 0)]\nwhile todo:\n    todo.append(todo.pop())\n");
      assert.equal(await text(await run(page), "#hint"), "See the hint");
      await paste(page, "program", "import time\ndef down(n):\n    while n == 0:\n        time.time()\n    down(n - 1)\ndown(3)\n");
      await page.click("#run");
      await waitForText(page, "#message", "Running");
      await new Promise((resolve) => setTimeout(resolve, 700));
      assert.match(await text(await runMadeBy(page, () => page.click("#stop")), "#clock"), / \/ 4$/);
    });

    test("a program pasted in place of a maze runs as a program, and is told what it lacks", async (context) => {
      const page = await open(context);
      await paste(page, "maze", 'maze = ["S.#", "..G"]\nprint(maze[int(input())])\n');
      await run(page);
      assert.match(await text(page, "#message"), /^Your program asks for input/);
      await page.keyboard.type("1");
      await run(page);
      assert.equal(await printed(page), "..G\n");
      await paste(page, "program", "x = 0\nwhile True:\n    pass\n");
      assert.match(await text(await run(page), ".sentence"), /stopped before it had finished. Line 2 ran most often/);
    });

    test("a program can reach neither the page nor a server", async (context) => {
      const [page, other] = [await open(context), await serve()];
      const attempts = ["js.document", "js.indexedDB.open('a')", ...[site, other].map(({ address }) => `get('${address}reached')`)];
      const get = "def get(address):\n    request = js.XMLHttpRequest.new()\n    request.open('GET', address, False)\n    request.send()\n";
      await paste(page, "program", `import js\n${get}${attempts.map((each) => `try:\n    ${each}\n    print('done')\nexcept Exception:\n    print('refused')\n`).join("")}`);
      await run(page);
      assert.equal(await printed(page), "refused\n".repeat(4));
      assert.deepEqual([other.sent, site.sent.filter((request) => request.name === "reached")], [[], []]);
    });

    test("a reload and a link keep the program, and do not run it", async (context) => {
      const page = await open(context);
      await paste(page, "program", "print('mine')");
      await page.reload();
      await waitForText(page, "#editor", "print('mine')");
      await page.click("#share");
      site.sent.length = 0;
      const linked = await open(context, { address: await page.evaluate("location.href") });
      assert.deepEqual([await texts(linked, ".cm-line"), await text(linked, "#waiting")], [["print('mine')"], "Press Run to record the program."]);
      assert.ok(!site.sent.some((request) => request.name.startsWith("python/")));
      await linked.select("#examples", "queens.py");
      await linked.evaluate("history.back()");
      await waitForText(linked, "#editor", "print('mine')");
      assert.match(await text(await open(context, { address: `${site.address}#cut-short` }), "#waiting"), /damaged/);
    });

    test("a Java recording opens from a file, and is saved as one page", async (context) => {
      const page = await open(context);
      const frame = await runMadeBy(page, async () => (await page.$("#file")).uploadFile(inProject("mazes/programs/recordings/NoCopy.java.jsonl")));
      assert.ok(await isShown(frame, "#hint"));
      await page.evaluate(() => {
        URL.createObjectURL = (blob) => ((window.saved = blob), "#");
        HTMLAnchorElement.prototype.click = () => {};
      });
      await page.click("#save");
      assert.match(await text(page, "#message"), /^NoCopy.html holds the source of NoCopy.java/);
      writeFileSync(join(folder, "saved.html"), await page.evaluate("saved.text()"));
      await page.goto(`file://${join(folder, "saved.html")}`);
      await waitForText(page, "#hint", "See the hint");
    });
  });
}
