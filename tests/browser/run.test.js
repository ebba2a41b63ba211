// The page of one run: it agrees with the real stepper, fits the screen, and keeps its place.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { LAPTOP, MAZESTEP, PHONE, PHONE_ON_ITS_SIDE, assertAccessible, assertItFits, folder, inEachBrowser, hasUnpacked } from "./harness.js";
import { inProject, isShown, press, run, squeezed, text, texts } from "./harness.js";

let screens = 0;

/** The stepper's screen, so wide that no sentence is wrapped. */
async function stepper(command) {
  const socket = join(folder, `tmux-${(screens += 1)}`);
  const tmux = (...words) => run("tmux", "-u", "-S", socket, ...words);
  tmux("new-session", "-d", "-x", "400", "-y", "36", MAZESTEP, ...command.split(" "));
  try {
    for (let tries = 0; tries < 600; tries += 1) {
      const screen = tmux("capture-pane", "-p");
      if (screen.includes("q quit")) return screen.split("\n");
      await sleep(50);
    }
    assert.fail("the stepper never started");
  } finally {
    tmux("kill-server");
  }
}

async function goTo(page, step) {
  await page.evaluate((step) => (location.hash = `step=${step}`), step);
  await page.waitForFunction((step) => document.querySelector("#clock").innerText.startsWith(`step ${step} `), {}, step);
}

writeFileSync(join(folder, "large.txt"), run(MAZESTEP, "generate", "61", "61", "--seed", "3"));
writeFileSync(join(folder, "field.txt"), `S${`${".".repeat(29)}\n.`.repeat(29)}${".".repeat(28)}G\n`);
const RECORDING = inProject("mazes/programs/recordings/queens.py.jsonl");

inEachBrowser((open) => {
  for (const [command, steps] of [["classic", [27, 1, 9, 13]], ["circuit", [4, 63, 29]], ["open-room -a bfs", [7, 8, 60]]]) {
    test(`${command}: the sentence and the container are the stepper's`, async (context) => {
      const page = await open(context, `export ${command}`);
      for (const step of steps) {
        await goTo(page, step);
        const lines = await stepper(`${command} --step ${step}`);
        const sentenceAt = lines.findIndex((line) => /^ (PUSH|POP|VISIT|FOUND|ENQUEUE|DEQUEUE) /.test(line));
        assert.equal(await text(page, ".sentence"), squeezed(lines[sentenceAt]));
        const drawn = lines.slice(0, sentenceAt).join("\n").match(/<\d+,\d+>/g) ?? [];
        // The stepper also draws the entry that has just left.
        assert.deepEqual(await texts(page, ".container li b"), /^ (POP|DEQUEUE)/.test(lines[sentenceAt]) ? drawn.slice(1) : drawn);
      }
    });
  }

  test("keys, buttons and play move through the run, and a reload keeps the step", async (context) => {
    const page = await open(context, "export classic --speed 60");
    await press(page, "ArrowRight", "ArrowRight", "PageDown", "ArrowLeft", "c", "t");
    assert.equal(await text(page, "#clock"), "step 2 / 28");
    assert.match(await text(page, ".code .running"), /visited/);
    assert.equal(await text(page, '.tree [data-state="current"]'), "1,0");
    await page.click("#step");
    await page.waitForFunction('location.hash === "#step=3&panes=code,tree"');
    await page.reload();
    await page.waitForFunction(hasUnpacked);
    assert.equal(await text(page, "#clock"), "step 3 / 28");
    for (const used of ["#timeline", '[data-toggle="code"]']) {
      await press(page, "Home");
      await page.click(used);
      await press(page, " ");
      await page.waitForFunction('document.querySelector("#clock").innerText === "step 28 / 28"');
    }
    assert.match(await text(page, ".sentence[aria-live]"), /8 moves/);
  });

  for (const [command, step, ...keys] of [
    ["classic", 13],
    ["circuit", 109],
    ["open-room -a dfs --race bfs", 60],
    ["mud -a astar --numbers f", 58],
    ["sudoku:easy", 60],
    ["queens:8", 200, "t"],
    ["large.txt", 2000],
    [RECORDING, 15],
  ]) {
    test(`${command} fits each screen`, async (context) => {
      for (const size of [PHONE, PHONE_ON_ITS_SIDE, LAPTOP]) {
        const page = await open(context, `export ${command}`, { size, place: `#step=${step}` });
        await press(page, ...keys);
        await assertItFits(page, `at ${size.width}`);
        if (size !== PHONE_ON_ITS_SIDE && command !== "large.txt") await assertAccessible(page);
      }
    });
  }

  test("a small tree is drawn whole", async (context) => {
    for (const size of [PHONE, LAPTOP]) {
      const page = await open(context, "export dice:2 --panes tree", { size, place: "#step=162" });
      assert.equal((await texts(page, ".tree b")).length, 43);
    }
  });

  test("a queue shows its front and the entry that has just arrived", async (context) => {
    const page = await open(context, "export field.txt -a bfs", { size: PHONE, place: "#step=900" });
    while (!(await text(page, ".sentence")).startsWith("ENQUEUE")) await press(page, "ArrowRight");
    const entries = await texts(page, ".container li");
    assert.match(entries[0], /front$/);
    assert.ok(entries.some((entry) => /^… \d+ more$/.test(entry)));
    assert.equal(entries.at(-1), `${(await text(page, ".sentence b")).split(" ")[1]} back`);
  });

  test("a large maze follows the current cell, zooms, and pans when it is dragged", async (context) => {
    const page = await open(context, "export large.txt", { size: PHONE, place: "#step=2000" });
    const box = (selector) => page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());
    const current = '.board [data-state="current"]';
    for (const keys of [[], ["z"], Array(40).fill("ArrowRight")]) {
      await press(page, ...keys);
      const [square, board] = [await box(current), await box(".board")];
      assert.ok(square.left > board.left && square.right < board.right && square.top > board.top && square.bottom < board.bottom);
    }
    const before = await box(current);
    assert.equal(before.width, 24);
    await page.mouse.move(200, 200);
    await page.mouse.down();
    await page.mouse.move(260, 200, { steps: 3 });
    await page.mouse.up();
    assert.equal(Math.round((await box(current)).left - before.left), 60);
    assert.match(await text(page, "#clock"), /^step 2040 /);
    await press(page, "Z", "Z", "Z", "Z", "Z");
    assert.ok((await box(".rows")).width < PHONE.width);
  });

  test("each sentence of a race is under its own board, and names its search", async (context) => {
    const page = await open(context, "export open-room -a dfs --race bfs", { size: PHONE, place: "#step=9" });
    assert.deepEqual((await texts(page, ".side .sentence")).map((sentence) => sentence.split(":")[0]), ["dfs", "bfs"]);
    assert.deepEqual((await texts(page, ".side h2")).map((name) => name.split(" ")[0]), ["dfs", "bfs"]);
  });

  test("the page explains its signs, its keys, and what it holds", async (context) => {
    const circuit = await open(context, "export circuit");
    await press(circuit, "End", "t");
    for (const sign of ["X wall", "1 start", "2 goal", "T path", "✓ tried", "✗ not allowed"]) assert.ok((await text(circuit, "#legend")).includes(sign), sign);
    assert.match(await text(circuit, ".key"), /◆ found/);
    assert.match(await text(circuit, "#keys"), /→ step · ← back · Space play/);
    assert.deepEqual(await texts(circuit, ".paths button"), ["Path 1: 4 moves", "Path 2: 4 moves"]);
    const letters = () => texts(circuit, ".board .row").then((rows) => rows.join("/").replaceAll(" ", ""));
    const first = await letters();
    await circuit.click('[data-path="1"]');
    assert.deepEqual([first, await letters()].sort(), ["OOOXO/O1OOO/XTXOX/OTTT2", "OOOXO/O1TTO/XOXTX/OOOT2"]);

    const part = await open(context, "export classic --steps 5-9");
    assert.equal(await text(part, "#notes"), "The web page holds only steps 5 to 9, of 28 steps.");
    assert.equal(await isShown(part, "nav"), false);
    writeFileSync(join(folder, "log.txt"), "push 1 0\npush 1 1\npush 1 2\npush 2 2\n");
    writeFileSync(join(folder, "log.md"), "## A log\n```mazestep\nclassic --log log.txt\n```\n");
    assert.match(await text(await open(context, "teach log.md"), "#notes"), /in the order SWNE/);
  });

  test("after the last step of a recursion, each key returns from one call", async (context) => {
    const page = await open(context, "export queens:4 --language python", { place: "#step=21" });
    await press(page, "ArrowRight", "ArrowRight");
    assert.match(await text(page, ".sentence"), /^RETURN True solve\(3\) got True/);
    assert.deepEqual([await text(page, ".container h3"), await text(page, "#clock")], ["Call stack (3)", "step 21 / 21"]);
  });

  test("a finger drags the slider of a long run", async (context) => {
    const page = await open(context, "export large.txt", { size: { ...PHONE, hasTouch: true } });
    const { x, y, width, height } = await page.$eval("#timeline", (slider) => slider.getBoundingClientRect().toJSON());
    await page.touchscreen.touchStart(x + 8, y + height / 2);
    for (const share of [0.1, 0.3, 0.5]) await page.touchscreen.touchMove(x + width * share, y + height / 2);
    await page.touchscreen.touchEnd();
    const [step, last] = (await text(page, "#clock")).match(/\d+/g).map(Number);
    assert.ok(Math.abs(step / last - 0.5) < 0.1, `${step} of ${last}`);
  });

  test("the boards of a race have one size, and use a phone's width", async (context) => {
    for (const size of [{ width: 390, height: 844 }, LAPTOP]) {
      const page = await open(context, "export open-room -a dfs --race bfs", { size, place: "#step=60" });
      const [left, right] = await page.$$eval(".rows", (all) => all.map((each) => each.offsetWidth));
      assert.ok(left === right && left > 190, `${left} and ${right}`);
    }
  });
});
