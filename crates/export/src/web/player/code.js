// The code, and a program's variables and output.
import { classes, fill, find, findAll, keepInView, make, say } from "./elements.js";

/** A browser gets slow with a longer text than this, in characters. */
const LONGEST_OUTPUT = 200_000;

/**
 * @param {HTMLElement} pane @param {import("./data.js").About} about
 * @param {import("./data.js").Place | null} running @param {import("./data.js").Place | null} waiting
 */
export function drawCode(pane, { sources, program }, running, waiting) {
  const [file, shown] = running ?? program?.firstPlace ?? [0, 0];
  const { title, lines, runs } = sources[file] ?? { title: "no source", lines: [], runs: [] };
  const line = (/** @type {string} */ text, /** @type {number} */ at) => {
    const counts = runs[at] ?? [];
    const attributes = { class: classes({ line: true, unused: counts[0] === 0 }), ...(counts.length > 0 && { "data-line": `${file},${at}` }) };
    return make("span", attributes, counts.length > 0 ? make("i", {}, counts.map((count) => `×${count}`).join(" ")) : "", `${text}\n`);
  };
  const listing = find("pre", pane);
  say(find("h3", pane), title);
  fill(listing, file, () => lines.map(line));
  for (const marked of findAll(".running, .waiting", listing)) marked.classList.remove("running", "waiting");
  if (waiting?.[0] === file) listing.children[waiting[1]]?.classList.add("waiting");
  if (running) listing.children[shown]?.classList.add("running");
  keepInView(listing, listing.children[shown] ?? null);
}

/** @param {HTMLElement} pane @param {string | null} owner @param {string[]} variables */
export function drawVariables(pane, owner, variables) {
  say(find("h3", pane), owner ? `Variables of ${owner}` : "Variables");
  fill(find("pre", pane), variables, () => variables.map((variable) => make("span", {}, variable)));
}

/** The newest line is in view. @param {HTMLElement} pane @param {string} output */
export function drawOutput(pane, output) {
  const text = find("pre", pane);
  fill(text, output.length, () => [output.length > LONGEST_OUTPUT ? "… earlier lines are not shown\n" : "", output.slice(-LONGEST_OUTPUT)]);
  text.scrollTop = text.scrollHeight;
}
