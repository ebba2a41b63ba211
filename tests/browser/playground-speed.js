// A benchmark: what the playground downloads first, and how long it takes to show a program.
// playground/build && node tests/browser/playground-speed.js
import { LAPTOP, launch } from "./harness.js";
import { paste, runMadeBy, serve } from "./site.js";

const QUEENS = `def is_safe(queens, col):
    row = len(queens)
    for above in range(row):
        if queens[above] == col or abs(queens[above] - col) == row - above:
            return False
    return True

def solve(queens):
    if len(queens) == 6:
        print(queens)
        return
    for col in range(6):
        if is_safe(queens, col):
            queens.append(col)
            solve(queens)
            queens.pop()

solve([])
`;
const megabytes = (requests) => (requests.reduce((sum, request) => sum + request.size(), 0) / 1e6).toFixed(2);

for (const name of ["Chromium", "Firefox"]) {
  const [site, browser] = [await serve(), await launch(name)];
  const page = await browser.newPage();
  await page.setViewport(LAPTOP);
  await runMadeBy(page, () => page.goto(site.address));
  console.log(`${name}: ${megabytes(site.sent.splice(0))} MB, compressed, before the first maze`);
  await paste(page, "program", QUEENS);
  const seconds = [];
  for (let count = 0; count < 4; count += 1) {
    const began = performance.now();
    await runMadeBy(page, () => page.click("#run"));
    seconds.push(((performance.now() - began) / 1000).toFixed(2));
    // The next Python starts while the user looks at this run.
    await new Promise((resolve) => setTimeout(resolve, 6000));
  }
  console.log(`${name}: 6 queens in ${seconds[0]} s with ${megabytes(site.sent)} MB of Python to load, and then in ${seconds.slice(1).join(", ")} s`);
  await browser.close();
}
