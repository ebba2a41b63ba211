// What a page shows: its runs, their legend, and the panes that are open.
import { runNumbered } from "./data.js";
import { find, findAll, make, say } from "./elements.js";
import { Side } from "./side.js";
import { squareOf } from "./square.js";

/** A small screen shows only one of these panes at a time. It starts with the last open one. */
const LARGE_PANES = ["output", "tree", "code"];
const smallScreen = matchMedia("(max-width: 56rem), (max-height: 30rem)");

/** @type {Side[]} */
export let sides = [];
/** The page's own panes. @type {string[]} */
let usualPanes = [];
/** The panes that the reader has opened, with the latest last. @type {string[] | null} */
export let chosenPanes = null;

function showLegend() {
  /** @type {Map<string, HTMLElement>} */
  const items = new Map();
  const add = (/** @type {HTMLElement} */ sign, /** @type {string} */ name) => items.set(sign.textContent + name, make("li", {}, sign, ` ${name}`));
  for (const { run } of sides) {
    const { legend, signs } = run.about;
    legend.forEach(([look, name]) => add(squareOf(run.looks[look]), name));
    const trials = run.frames.flatMap((frame) => frame.trials);
    if (trials.some((trial) => trial[3])) add(make("span", { class: "trial taken" }, "✓"), "tried and taken");
    if (trials.some((trial) => !trial[3])) add(make("span", { class: "trial" }, "✗"), "not allowed");
    signs.forEach(([sign, meaning]) => add(make("code", {}, sign), meaning));
  }
  find("#legend").replaceChildren(...items.values());
}

/** @param {import("./data.js").Page} page @param {string[] | null} panes The open ones, if the reader has chosen them. */
export function setStage(page, panes) {
  sides = page.runs.map((run) => new Side(runNumbered(run), page.runs.length > 1));
  find("#sides").replaceChildren(...sides.map((side) => side.root));
  find("#stage").hidden = sides.length === 0;
  sides.forEach((side) => (side.board.alike = sides.map(({ board }) => board)));
  say(find("#notes"), page.notes.join(" "));
  showLegend();

  const offered = sides.flatMap((side) => side.panes());
  for (const button of findAll("[data-toggle]")) button.hidden = !offered.includes(button.dataset.toggle ?? "");
  const usual = sides.length > 1 || page.heading || page.questions.length > 0 ? [] : ["paths"];
  const insteadOfBoard = sides.some((side) => !side.run.about.hasBoard) ? ["tree"] : [];
  usualPanes = ["paths", "counters", "variables", ...LARGE_PANES].filter((pane) => offered.includes(pane) && [...usual, ...insteadOfBoard, ...page.panes].includes(pane));
  chosenPanes = panes?.filter((pane) => offered.includes(pane)) ?? null;
}

function shownPanes() {
  const openPanes = chosenPanes ?? usualPanes;
  const latest = openPanes.filter((pane) => LARGE_PANES.includes(pane)).pop();
  return new Set(openPanes.filter((pane) => !smallScreen.matches || !LARGE_PANES.includes(pane) || pane === latest));
}

export function fitStage() {
  const panes = shownPanes();
  for (const button of findAll("[data-toggle]")) button.setAttribute("aria-pressed", String(panes.has(button.dataset.toggle ?? "")));
  const squareIf = (/** @type {boolean} */ isStacked) => {
    find("#sides").classList.toggle("stacked", isStacked);
    sides.forEach((side) => side.fit(panes));
    sides.forEach((side) => side.board.fit());
    return sides[0]?.board.wholeSize;
  };
  // The runs of a race stand one above the other if that makes their boards larger.
  squareIf(sides.length > 1 && squareIf(true) > squareIf(false));
  find("#zoom").hidden = !sides.some(({ board }) => board.isWorthZooming());
}

/** @param {string} pane */
export function togglePane(pane) {
  const panes = shownPanes();
  if (!panes.delete(pane) && sides.some((side) => side.panes().includes(pane))) panes.add(pane);
  chosenPanes = [...panes];
  fitStage();
}

/** @param {number} frame @param {string} result @param {import("./data.js").Question | undefined} question */
export function drawStage(frame, result, question) {
  say(find("#result"), result);
  sides.forEach((side, at) => side.draw(frame, at === 0 ? question : undefined));
}
