// The side of the page that shows a run. A run is the very web page that mazestep exports.
import { find, say } from "./elements.js";

/** @type {{name: string, html: string, contents: string | null} | null} */
let shown = null;

/** Shows only these words, or with none the question. @param {string | null} words */
export function clearResult(words) {
  find("#result iframe")?.remove();
  Object.assign(find("#waiting"), { textContent: words, hidden: !words });
  find("#question").hidden = words !== null;
  find("#save").disabled = true;
}

/** @param {string} name @param {import("./engine.js").Shown} run @param {boolean} takesFocus */
export function showRun(name, { html, contents }, takesFocus) {
  clearResult("");
  const frame = Object.assign(document.createElement("iframe"), { title: "The search, step by step", srcdoc: html });
  frame.setAttribute("sandbox", "allow-scripts allow-modals");
  // The user may have gone on to the editor while the run was made.
  frame.addEventListener("load", () => takesFocus && !find("#editor").contains(document.activeElement) && frame.contentWindow?.focus());
  find("#result").append(frame);
  if (takesFocus) frame.scrollIntoView({ block: "nearest" });
  shown = { name, html, contents };
  find("#save").disabled = false;
}

export function saveRun() {
  if (!shown) return;
  const href = URL.createObjectURL(new Blob([shown.html], { type: "text/html" }));
  const download = `${shown.name.replace(/\..*/, "").replace(/[^\p{L}\p{N}_-]/gu, "-")}.html`;
  Object.assign(document.createElement("a"), { href, download }).click();
  say(shown.contents ? `${download} holds ${shown.contents}.` : `Saved as ${download}.`);
}
