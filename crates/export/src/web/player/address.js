// The address holds the page and the step, as in `#page=9&step=41`, so a reload or link keeps them.
import { isLesson, pages } from "./data.js";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const PAUSE = 350;
let latest = "";
let waiting = 0;

/** Pages are counted from 0 here, and from 1 in the address. */
export function placeInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [page, step] = ["page", "step"].map((name) => parseInt(fields.get(name) ?? "", 10));
  return { page: pages[page - 1] ? page - 1 : 0, step: Number.isNaN(step) ? null : step };
}

/** @param {"pushState" | "replaceState"} change */
function writeAddress(change) {
  try {
    if (location.hash !== latest) history[change](null, "", latest);
  } catch {
    // The browser may refuse this inside a course site's frame. The page still works.
  }
}

/**
 * Only a new page adds to the history, so the browser's Back button skips the steps.
 * @param {number} page @param {number} step @param {boolean} isNewPage
 */
export function keepPlace(page, step, isNewPage) {
  if (isNewPage) writeAddress("replaceState");
  latest = isLesson ? `#page=${page + 1}&step=${step}` : `#step=${step}`;
  if (isNewPage) return writeAddress("pushState");
  if (waiting) return;
  writeAddress("replaceState");
  waiting = window.setTimeout(() => {
    waiting = 0;
    writeAddress("replaceState");
  }, PAUSE);
}

window.addEventListener("beforeunload", () => writeAddress("replaceState"));
