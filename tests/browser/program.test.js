// The page of a recorded program.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { MAZESTEP, PHONE, assertAccessible, assertItFits, folder, inEachBrowser, inProject, isShown, press, run, squeezed, text, texts } from "./harness.js";

const saved = (program) => inProject(`mazes/programs/recordings/${program}.jsonl`);
const WIDE = { width: 1280, height: 800 };

/** Whether an element can be seen whole, without scrolling the pane that holds it. */
const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const [box, room] = [element, element.closest("pre")].map((each) => each.getBoundingClientRect());
    return box.top >= room.top - 1 && box.bottom <= room.bottom + 1;
  });

inEachBrowser((open) => {
  test("one button goes to the hint, and its line is in view", async (context) => {
    for (const size of [WIDE, PHONE]) {
      const page = await open(context, `export ${saved("missing_undo.py")}`, { size });
      assert.equal(await text(page, "#hint"), "See the hint");
      await page.click("#hint");
      assert.match(await text(page, ".sentence"), /^HINT solve\(2, 0\) returns False, and does not undo line 14/);
      assert.ok(await isInView(page, ".running"));
      if (size === WIDE) assert.ok(await isInView(page, '[data-line="0,13"]'));
      await assertItFits(page, `at ${size.width}`);
      await assertAccessible(page);
    }
    assert.equal(await isShown(await open(context, `export ${saved("queens.py")}`), "#hint"), false);
  });

  test("down goes through the lines that the command line lists, and right goes by steps", async (context) => {
    const page = await open(context, `export ${saved("queens.py")}`, { size: WIDE, place: "#step=1" });
    const listed = squeezed(run(MAZESTEP, "events", saved("queens.py"), "--lines")).replaceAll("`", "");
    for (let count = 0; count < 3; count += 1) {
      await press(page, "ArrowDown");
      const [, number, words] = (await text(page, ".sentence")).match(/^LINE (\d+) (.*)/);
      assert.ok(listed.includes(`line ${number}: ${words}`), words);
      assert.match(await text(page, ".running"), new RegExp(`\\b${number} `));
    }
    await press(page, "ArrowRight");
    assert.match(await text(page, ".sentence"), /^SET .*Why: on line 19, is_safe/);
    await page.click('[data-line="0,16"]');
    assert.match(await text(page, ".sentence"), /Line 17: solve\(4\) returns True/);
  });

  test("a waiting call shows its own variables and its line", async (context) => {
    const page = await open(context, `export ${saved("queens.py")}`, { size: WIDE, place: "#step=5" });
    await page.click('[data-entry="1"]');
    assert.equal(await text(page, ".variables"), "Variables of solve(1) row = 1 col = 2");
    assert.match(await text(page, ".running"), /if solve\(row \+ 1\)/);
    await press(page, "ArrowLeft");
    assert.equal(await text(page, ".variables h3"), "Variables of solve");
  });

  test("every container is drawn, and a program without a tree has no room for one", async (context) => {
    const page = await open(context, `export ${saved("turn_round.py")}`, { place: "#step=5" });
    assert.deepEqual(await texts(page, ".container"), ["queue (2) 'Bo' front 'Cy' back", "stack (1) 'Ada' top"]);
    assert.equal(await isShown(page, ".tree"), false);
  });

  test("all the output is kept, and its last line is in view", async (context) => {
    writeFileSync(join(folder, "count.py"), "def count(n):\n    if n:\n        count(n - 1)\n    print('number', n)\ncount(99)\n");
    const page = await open(context, "run count.py", { size: WIDE });
    await press(page, "End");
    assert.match(await text(page, ".output pre"), /^number 0 number 1 .* number 99$/);
    assert.ok(await page.$eval(".output pre", (pre) => pre.clientHeight > 100 && pre.scrollTop + pre.clientHeight >= pre.scrollHeight - 2));
  });
});
