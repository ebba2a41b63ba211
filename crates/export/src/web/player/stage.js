// What a page shows: its text, its runs, their legend, and the panes that are open.
import { runNumbered } from "./data.js";
import { find, findAll, make, say } from "./elements.js";
import { Side } from "./side.js";
import { squareOf } from "./square.js";

/** A small screen shows only one of these panes at a time. It starts with the last open one. */
const LARGE_PANES = ["output", "tree", "code"];
const smallScreen = matchMedia("(max-width: 56rem), (max-height: 30rem)");

/** @type {Side[]} */
export let sides = [];
/** The pane that was opened most recently comes last. @type {string[]} */
let openPanes = [];

export const quotations = () => findAll("#text blockquote").filter((each) => !each.parentElement?.closest("blockquote"));

/** @param {import("./data.js").Page} page */
function showWords({ heading, html }) {
  const text = find("#text");
  text.hidden = !heading && !html;
  // This is the only markup in the data. mazestep wrote it, and escaped any HTML in the lesson.
  text.innerHTML = html;
  text.prepend(heading && make("h2", {}, heading));
  text.scrollTop = 0;
  text.classList.toggle("wide", Boolean(text.querySelector("pre, table, img")));
  for (const block of findAll("h1, h2, h3, h4, h5, h6, p, ul, ol, blockquote, table, th, td", text)) block.dir = "auto";
  for (const block of findAll("pre, table", text)) block.tabIndex = 0;
  for (const link of findAll('a[href^="http" i]', text)) Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
}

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

/** @param {import("./data.js").Page} page */
export function setStage(page) {
  showWords(page);
  sides = page.runs.map((run) => new Side(runNumbered(run), page.runs.length > 1));
  find("#sides").replaceChildren(...sides.map((side) => side.root));
  find("#stage").hidden = sides.length === 0;
  find("#text").classList.toggle("alone", sides.length === 0);
  say(find("#notes"), page.notes.join(" "));
  showLegend();

  const offered = sides.flatMap((side) => side.panes());
  for (const button of findAll("[data-toggle]")) button.hidden = !offered.includes(button.dataset.toggle ?? "");
  const usual = sides.length > 1 || page.heading || page.questions.length > 0 ? [] : ["paths"];
  const insteadOfBoard = sides.some((side) => !side.run.about.hasBoard) ? ["tree"] : [];
  openPanes = ["paths", "counters", "variables", ...LARGE_PANES].filter((pane) => offered.includes(pane) && [...usual, ...insteadOfBoard, ...page.panes].includes(pane));
}

function shownPanes() {
  const latest = openPanes.filter((pane) => LARGE_PANES.includes(pane)).pop();
  return new Set(openPanes.filter((pane) => !smallScreen.matches || !LARGE_PANES.includes(pane) || pane === latest));
}

export function fitStage() {
  const panes = shownPanes();
  for (const button of findAll("[data-toggle]")) button.setAttribute("aria-pressed", String(panes.has(button.dataset.toggle ?? "")));
  sides.forEach((side) => side.fit(panes));
  find("#zoom").hidden = !sides.some(({ board }) => board.isWorthZooming());
}

/** @param {string} pane */
export function togglePane(pane) {
  const panes = shownPanes();
  if (!panes.delete(pane) && sides.some((side) => side.panes().includes(pane))) panes.add(pane);
  openPanes = [...panes];
  fitStage();
}

/** @param {import("./data.js").Page} page @param {number} step @param {import("./data.js").Question | undefined} question */
export function drawStage(page, step, question) {
  const result = step === page.last ? page.result : null;
  say(find("#result"), result ?? "");
  sides.forEach((side, at) => side.draw(step - page.first, at === 0 ? question : undefined));
}
