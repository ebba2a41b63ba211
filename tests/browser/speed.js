// A benchmark: how fast a long run is written, how large it is, and how fast it plays.
// MAZESTEP=$PWD/target/release/mazestep node tests/browser/speed.js
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { LAPTOP, MAZESTEP, folder, launch, run, written, hasUnpacked } from "./harness.js";

writeFileSync(join(folder, "large.txt"), run(MAZESTEP, "generate", "101", "101", "--seed", "3"));
const began = performance.now();
const path = written("export large.txt --speed 60");
console.log(`written in ${Math.round(performance.now() - began)} ms, ${statSync(path).size} bytes`);

/** The player skips steps if it must, so this counts those that are really drawn in five seconds. */
function stepsDrawnEachSecond() {
  let drawn = 0;
  new MutationObserver(() => (drawn += 1)).observe(document.querySelector("#clock"), { childList: true });
  document.querySelector("#play").click();
  return new Promise((resolve) => setTimeout(() => resolve(drawn / 5), 5000));
}

for (const name of ["Chromium", "Firefox"]) {
  const browser = await launch(name);
  for (const [view, keys] of [["following the search", ""], ["the whole maze", "ZZZZ"]]) {
    const page = await browser.newPage();
    await page.setViewport(LAPTOP);
    await page.goto(`${pathToFileURL(path)}#step=5000`);
    await page.waitForFunction(hasUnpacked);
    await page.keyboard.type(keys);
    console.log(`${name}, ${view}: ${await page.evaluate(stepsDrawnEachSecond)} steps drawn each second`);
    await page.close();
  }
  await browser.close();
}
