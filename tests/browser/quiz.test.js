// Predicting on a web page.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE, assertAccessible, assertItFits, folder, inEachBrowser, isShown, press, text, texts, written, hasUnpacked } from "./harness.js";

const QUIZ = "export classic --predict";
const focused = (page) => page.evaluate("document.activeElement.dataset.choice");
/** Longer than a double tap. */
const think = () => sleep(500);

inEachBrowser((open, browser) => {
  test("a wrong and a right answer are explained, scored, and kept through a reload", async (context) => {
    const page = await open(context, QUIZ, { size: PHONE });
    assert.match(await text(page, "#prompt"), /^Question 1 of 15\. At <1,0>/);
    await page.tap('[data-choice="0"]');
    assert.match(await text(page, "#feedback"), /^No: north is rock/);
    await press(page, "ArrowRight");
    await page.tap(".row:nth-child(2) > :nth-child(3)");
    await think();
    await page.reload();
    await page.waitForFunction(hasUnpacked);
    assert.match(await text(page, "#prompt"), /^Question 3 of 15/);
    await page.click("#finish");
    await page.type("#name", "Ann Ct");
    assert.equal(await page.$eval("#name", (box) => box.value), "Ann Ct");
    assert.equal(await text(page, "#searches"), "Search: backtrack on classic.");
    assert.equal(await text(page, "#score"), "You answered 2 of 15 questions. 1 of 2 right at the first try.");
    assert.match(await text(page, "#misses li"), /^Question 1\..*You chose north.*The right answer is east\.$/);
    await assertAccessible(page);

    await page.click("#continue");
    assert.match(await text(page, "#prompt"), /^Question 3 of 15/);
    while (await isShown(page, "#reveal")) await press(page, "PageDown");
    await page.click("#again");
    await page.click("#keep");
    assert.match(await text(page, "#score"), /1 of 2 right/);
    await page.click("#again");
    await page.click("#erase");
    assert.deepEqual([await text(page, "#finish"), (await text(page, "#prompt")).slice(0, 11)], ["Score: 0 of 0", "Question 1 "]);
    await press(page, "Escape");
    await page.click("#explore");
    await press(page, "ArrowRight");
    assert.equal(await text(page, "#clock"), "step 3 / 28");
  });

  test("a double tap answers one question", async (context) => {
    const page = await open(context, QUIZ, { size: PHONE });
    await page.click('[data-choice="1"]', { count: 2 });
    assert.equal(await text(page, "#finish"), "Score: 1 of 1");
  });

  test("the entries that are offered differ, are on the screen, and come in no telling order", async (context) => {
    const page = await open(context, "export circuit --predict", { size: PHONE });
    const places = new Set();
    for (let asked = 0; asked < 30; asked += 1) {
      const [choices, entries] = [await texts(page, "#choices button"), await texts(page, ".container li b")];
      assert.equal(new Set(choices).size, choices.length);
      if (choices[0].startsWith("<")) assert.ok(choices.every((choice) => entries.includes(choice.split(" ")[0])));
      await assertItFits(page, `question ${asked + 1}`);
      await press(page, "PageDown");
      if (choices[0].startsWith("<")) places.add(choices.indexOf((await text(page, "#feedback")).match(/was (.*)\.$/)[1]));
    }
    assert.ok(places.size > 2 && !places.has(-1));
  });

  test("arrows move among the choices, and the focus stays with them", async (context) => {
    const page = await open(context, "export queens:4 --predict");
    await press(page, "ArrowRight", "ArrowDown", "ArrowLeft");
    assert.equal(await focused(page), "0");
    await press(page, "Enter");
    assert.match(await text(page, "#prompt"), /^Question 2 /);
    assert.equal(await focused(page), "0");
    await press(page, "ArrowRight");
    assert.equal(await focused(page), "1");
    const grounds = await page.$$eval(".row:last-child > *", (all) => all.map((each) => getComputedStyle(each).backgroundColor));
    assert.deepEqual([grounds[0], grounds[1]], [grounds[2], grounds[3]], "the attacked squares look like the others");
  });

  test("a question fits each screen", async (context) => {
    for (const size of [PHONE, PHONE_ON_ITS_SIDE, LAPTOP]) {
      for (const command of ["mud -a dijkstra", "open-room -a bfs", "sudoku:easy"]) {
        const page = await open(context, `export ${command} --predict`, { size, place: "#step=60" });
        await press(page, "PageDown");
        await assertItFits(page, `${command} at ${size.width}`);
        if (size === PHONE) await assertAccessible(page);
      }
    }
  });

  test("it works in a frame that refuses storage", async (context) => {
    const path = join(folder, "course.html");
    writeFileSync(path, `<!doctype html><meta charset="utf-8"><iframe sandbox="allow-scripts" width="900" height="600" src="${basename(written(QUIZ))}"></iframe>`);
    const frame = await (await (await open(context, QUIZ, { path })).$("iframe")).contentFrame();
    await frame.waitForSelector("[data-choice]");
    await assert.rejects(frame.evaluate("sessionStorage.length"));
    await frame.$eval('[data-choice="1"]', (button) => button.click());
    assert.equal(await text(frame, "#finish"), "Score: 1 of 1");
  });

  test("the score can be copied and printed", async (context) => {
    const page = await open(context, QUIZ);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (words) => (window.copied = words);
      window.print = () => (document.title = "printed");
    });
    await press(page, "Escape");
    await page.type("#name", "Ann");
    await page.click("#copy");
    assert.match(await page.evaluate("copied"), /Name: Ann\nSearch: .*\nYou answered 0 of 15/);
    await page.click("#print");
    assert.equal(await page.title(), "printed");
    assert.equal(await page.evaluate("getComputedStyle(document.body).backgroundColor"), browser === "Firefox" ? "rgb(21, 23, 28)" : "rgb(255, 255, 255)");
  });

  test("no question shows the order of a priority queue", async (context) => {
    const page = await open(context, "export mud -a dijkstra --predict");
    for (let asked = 0; asked < 20; asked += 1) {
      assert.match(await text(page, ".container h3"), /in no order$/);
      assert.deepEqual((await texts(page, ".container i")).filter(Boolean), []);
      await press(page, "PageDown");
    }
  });

  test("the keys that are named are those of the question", async (context) => {
    const page = await open(context, "export open-room -a bfs --predict");
    await press(page, ...Array(4).fill("PageDown"));
    assert.match(await text(page, "#keys"), /answer north, east, south or west · Backspace dequeue/);
    await press(page, "Backspace");
    assert.match(await text(page, "#keys"), /^← → point at a choice · Enter give it · PageDown/);
  });

  test("a number of two digits is one answer", async (context) => {
    const page = await open(context, "export queens:12 --predict --steps 0-20");
    await press(page, "1", "0");
    assert.deepEqual([await text(page, "#finish"), (await text(page, "#feedback")).slice(0, 9)], ["Score: 0 of 1", "No: 10 is"]);
  });
});
