// A worksheet as Chromium prints it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { MAZESTEP, folder, launch, run, written } from "./harness.js";

test("a long name adds no page, and the numbers of the rows can be read", async (context) => {
  writeFileSync(join(folder, "names.txt"), "Maria del Carmen Fernandez de la Torre y Villanueva Rodriguez\n");
  run(MAZESTEP, ..."generate 11 11 --as rock --roster names.txt --seed 1 -o a-folder-with-a-long-name".split(" "));
  const browser = await launch("Chromium");
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(written("events a-folder-with-a-long-name --blank")).href);
  const printed = Buffer.from(await page.pdf({ format: "letter" })).toString("latin1");
  assert.equal(printed.match(/\/Type \/Page\b/g).length, (await page.$$("section")).length);
  const points = await page.$$eval("svg text", (all) => all.filter((each) => each.textContent === "10").map((each) => parseFloat(getComputedStyle(each).fontSize) * each.getScreenCTM().a * 0.75));
  assert.ok(points.length === 2 && points.every((size) => size >= 8), String(points));
});
