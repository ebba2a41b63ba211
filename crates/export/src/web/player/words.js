// The text of a lesson's page, and its hidden answers.
import { find, findAll, make } from "./elements.js";

/** Code such as `i++` or `stack.pop()`. Its last signs would follow the direction of the words round it. */
const PLAIN_CODE = /([A-Za-z_][\w.]*(?:\([^()]*\)|\[[^[\]]*\]|\+\+|--))/;

export const quotations = () => findAll("#text blockquote").filter((each) => !each.parentElement?.closest("blockquote"));
export const shownAnswers = () => quotations().filter((each) => !each.hidden);

/** @param {HTMLElement} block */
function keepCodeInOrder(block) {
  for (const node of Array.from(block.childNodes).filter((each) => each instanceof Text)) {
    node.replaceWith(...node.data.split(PLAIN_CODE).map((part, at) => (at % 2 ? make("bdi", { dir: "ltr" }, part) : part)));
  }
}

/** @param {import("./data.js").Page} page @param {number} answers How many answers are shown. */
export function showWords({ heading, html, runs }, answers) {
  const text = find("#text");
  text.hidden = !heading && !html;
  // This is the only markup in the data. mazestep wrote it, and escaped any HTML in the lesson.
  text.innerHTML = html;
  text.prepend(heading && make("h2", {}, heading));
  text.scrollTop = 0;
  text.classList.toggle("wide", Boolean(text.querySelector("pre, table, img")));
  text.classList.toggle("alone", runs.length === 0);
  for (const code of findAll("code", text)) code.dir = "ltr";
  for (const block of findAll("h1, h2, h3, h4, h5, h6, p, ul, ol, blockquote, table, th, td", text)) block.dir = "auto";
  findAll(":not(code, pre)", text).filter((each) => getComputedStyle(each).direction === "rtl").forEach(keepCodeInOrder);
  for (const block of findAll("pre, table", text)) block.tabIndex = 0;
  for (const link of findAll('a[href^="http" i]', text)) Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  quotations().forEach((each, at) => (each.hidden = at >= answers));
}
