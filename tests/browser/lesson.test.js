// A lesson as a web page.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { LAPTOP, MAZESTEP, PHONE, PHONE_ON_ITS_SIDE, assertAccessible, assertItFits, folder, hasUnpacked, inEachBrowser, inProject, isShown, press, run, text, texts } from "./harness.js";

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
    const page = await open(context, "teach stack-or-queue", { place: "#page=11&step=41" });
    assert.equal(await text(page, "#clock"), "step 41 / 132");
    await press(page, "l");
    await page.select("#contents", "2");
    assert.equal(await page.evaluate("location.hash"), "#page=3&step=7");
    await page.evaluate("history.back()");
    await waitForPage(page, 11);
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

  test("at a question the arrows go on and back, until Enter begins the answering", async (context) => {
    const page = await open(context, "teach backtracking", { place: "#page=8" });
    await press(page, "ArrowRight");
    assert.deepEqual([await text(page, "#feedback"), await text(page, "#finish")], ["The answer to question 1 was south.", "Score: 0 of 0"]);
    await press(page, "Enter", "ArrowDown");
    assert.equal(await text(page, "#finish"), "Score: 1 of 1");
    await press(page, "Escape", ...Array(3).fill("ArrowLeft"));
    assert.equal(await text(page, "#text h2"), "A dead end");
  });

  test("a reload shows the answers and the panes that were open, and no others", async (context) => {
    const page = await open(context, "teach backtracking", { place: "#page=7" });
    for (const [keys, place, isAnswered] of [[["l", "t"], "panes=tree", false], [["ArrowRight"], "answers=1", true]]) {
      await press(page, ...keys);
      await page.waitForFunction((place) => location.hash.includes(place), {}, place);
      await page.reload();
      await page.waitForFunction(hasUnpacked);
      assert.deepEqual([await isShown(page, "blockquote"), await isShown(page, ".tree")], [isAnswered, true]);
    }
  });

  test("a link goes to its heading, and code keeps its order in Arabic text", async (context) => {
    const words = "[go](#the-lists) ~~old~~ one[^1]\n\n- [x] done\n\nنكتب `i++` ثم stack.pop() هنا\n<br>\n## Other\n## The lists\n[^1]: Knuth\n";
    writeFileSync(join(folder, "links.md"), `## First${fence("--text")}${words}`);
    const page = await open(context, "teach links.md");
    assert.deepEqual([await text(page, "#text del"), await text(page, "#text li"), await text(page, "#text p:last-child")], ["old", "☑ done", "[1] Knuth"]);
    const isInOrder = (element) => {
      const left = (at) => {
        const range = new Range();
        range.setStart(element.firstChild, at);
        range.setEnd(element.firstChild, at + 1);
        return range.getBoundingClientRect().left;
      };
      return left(0) < left(element.textContent.length - 1);
    };
    for (const code of ["#text code", "#text bdi"]) assert.ok(await page.$eval(code, isInOrder), code);
    await page.click("#text a");
    await waitForPage(page, 3);
  });

  test("the keys scroll long text both ways, and wide code", async (context) => {
    writeFileSync(join(folder, "tall.md"), `## Tall${fence("--text")}\n    ${"wide ".repeat(80)}\n\n${"Words.\n\n".repeat(80)}`);
    const page = await open(context, "teach tall.md");
    const top = () => page.$eval("#text", (each) => each.scrollTop);
    await press(page, "ArrowDown");
    assert.ok((await top()) > 0);
    await press(page, "ArrowUp");
    assert.equal(await top(), 0);
    while (!(await page.evaluate('document.activeElement.matches("pre")'))) await press(page, "Tab");
    await press(page, "ArrowRight");
    await page.waitForFunction("document.activeElement.scrollLeft > 0");
  });

  test("a phone shows all three numbers of an A* entry", async (context) => {
    const page = await open(context, "teach priority-queue", { size: PHONE, place: "#page=11" });
    assert.match(await text(page, ".container li"), /g\d+ h\d+ f\d+/);
  });
});
