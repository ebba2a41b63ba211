// A lesson as a web page.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { LAPTOP, MAZESTEP, PHONE, PHONE_ON_ITS_SIDE, assertAccessible, assertItFits, folder, inEachBrowser, inProject, isShown, press, run, text, texts } from "./harness.js";

const LESSONS = readdirSync(inProject("mazes/lessons")).map((name) => name.replace(".md", ""));
const fence = (words) => `\n\`\`\`mazestep\n${words}\n\`\`\`\n`;
const waitForPage = (page, number) => page.waitForFunction((value) => document.querySelector("#contents").value === value, {}, String(number - 1));

inEachBrowser((open) => {
  for (const lesson of LESSONS) {
    test(`every page of ${lesson} fits each screen`, async (context) => {
      for (const size of [PHONE, PHONE_ON_ITS_SIDE, LAPTOP]) {
        const page = await open(context, `teach ${lesson}`, { size });
        for (const number of (await texts(page, "#contents option")).keys()) {
          await page.select("#contents", String(number));
          await assertItFits(page, `page ${number + 1} at ${size.width}`);
        }
        await assertAccessible(page);
      }
    });
  }

  test("a clicker plays a lesson to its summary, which holds the lesson still", async (context) => {
    const page = await open(context, "teach stack-or-queue");
    assert.equal(await isShown(page, "blockquote"), false);
    await press(page, "ArrowRight");
    assert.equal(await isShown(page, "blockquote"), true);
    await press(page, "ArrowDown", "ArrowUp", "ArrowLeft");
    assert.equal(await isShown(page, "blockquote"), false);
    for (let presses = 0; !(await isShown(page, "#summary")); presses += 1) {
      assert.ok(presses < 300);
      await press(page, "PageDown");
    }
    await press(page, "PageUp", "PageUp");
    await page.click("#previous");
    await page.click("#continue");
    assert.equal(await text(page, "#text h2"), "To take home");
  });

  test("the address holds the page and the step, and Back turns a page back", async (context) => {
    const page = await open(context, "teach stack-or-queue", { place: "#page=9&step=41" });
    assert.equal(await text(page, "#clock"), "step 41 / 132");
    await press(page, "l");
    await page.select("#contents", "2");
    assert.equal(await page.evaluate("location.hash"), "#page=3&step=7");
    await page.evaluate("history.back()");
    await waitForPage(page, 9);
    assert.equal(await text(page, "#clock"), "step 42 / 132");
    await page.evaluate('location.hash = "page=99&step=-x"');
    await waitForPage(page, 1);
  });

  test("a long run in a lesson can be stepped to its end", async (context) => {
    writeFileSync(join(folder, "long.md"), `## Long${fence("queens:8")}`);
    const page = await open(context, "teach long.md");
    await press(page, "End");
    assert.match(await text(page, ".sentence"), /solution/i);
  });

  test("Markdown becomes links, images, lists and tables, in any script", async (context) => {
    run(MAZESTEP, "export", "classic", "-o", "maze.png");
    const [persian, hebrew] = ["می\u200cخواهم", "שלום\u200f!"];
    const words = `[a](https://example.org) [b](javascript:f()) ![a maze](maze.png)\n\n- one\n  - two\n\n| x | y |\n|---|---|\n| 1 | 2 |\n\n${persian}\n\n${hebrew}\n`;
    writeFileSync(join(folder, "rich.md"), `## Rich${fence("classic")}${words}`);
    const page = await open(context, "teach rich.md");
    assert.deepEqual(await texts(page, "#text a"), ["a"]);
    assert.ok(await page.$eval("#text img", (image) => image.naturalWidth > 0));
    assert.deepEqual([await texts(page, "#text ul ul li"), await texts(page, "#text td")], [["two"], ["1", "2"]]);
    const paragraphs = await page.$$eval("#text > p", (all) => all.slice(1).map((each) => [each.textContent, getComputedStyle(each).direction]));
    assert.deepEqual(paragraphs, [[persian, "rtl"], [hebrew, "rtl"]]);
    await assertAccessible(page);
  });

  test("a lesson's words and a file's name stay text", async (context) => {
    const tag = "<img src=x onerror=alert(1)>";
    writeFileSync(join(folder, `${tag}.txt`), "S.G");
    writeFileSync(join(folder, "tags.md"), `# </title>${tag}\n## ${tag}${fence(`'${tag}.txt'`)}See </script>${tag} ![a](//x/y.png)\n\n<script>alert(1)</script>\n`);
    const page = await open(context, "teach tags.md");
    assert.equal(await page.$("img"), null);
    for (const part of ["h1", "#text h2", "#text p", ".side h2"]) assert.ok((await text(page, part)).includes(tag), part);
  });
});
