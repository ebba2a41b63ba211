// The address holds the place, as in `#page=9&step=41&answers=1`, so a reload or a link keeps it.
import { isLesson, pages } from "./data.js";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const PAUSE = 350;
let latest = "";
let waiting = 0;

/**
 * Pages are counted from 0 here, and from 1 in the address. `more` counts the lines or returns after the step.
 * @typedef {{page: number, step: number | null, more: number, answers: number, panes: string[] | null}} Address
 * @returns {Address}
 */
export function placeInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [page, step, more, answers] = ["page", "step", "more", "answers"].map((name) => parseInt(fields.get(name) ?? "", 10));
  const panes = fields.get("panes")?.split(",") ?? null;
  return { page: pages[page - 1] ? page - 1 : 0, step: Number.isNaN(step) ? null : step, more: more || 0, answers: answers || 0, panes };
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
 * @param {Address} address @param {boolean} isNewPage
 */
export function keepPlace({ page, step, more, answers, panes }, isNewPage) {
  if (isNewPage) writeAddress("replaceState");
  latest = `#${[isLesson && `page=${page + 1}`, `step=${step}`, more && `more=${more}`, answers && `answers=${answers}`, panes && `panes=${panes}`].filter(Boolean).join("&")}`;
  if (isNewPage) return writeAddress("pushState");
  if (waiting) return;
  writeAddress("replaceState");
  waiting = window.setTimeout(() => {
    waiting = 0;
    writeAddress("replaceState");
  }, PAUSE);
}

window.addEventListener("beforeunload", () => writeAddress("replaceState"));
