// Asks what a maze's symbols mean.
import { find } from "./elements.js";

/**
 * `answer` gets a place in the list of answers, or a row and a column.
 * @param {import("./engine.js").Question} question @param {(answer: number | number[]) => void} answer
 */
export function showQuestion({ words, answers, isAboutCell, rows, taken, complaint }, answer) {
  /** @param {string} tag @param {string} textContent @param {number | number[]} given */
  const clickable = (tag, textContent, given) => Object.assign(document.createElement(tag), { textContent, type: "button", onclick: () => answer(given) });
  find("#question h2").textContent = words;
  find("#complaint").textContent = complaint;
  find("#grid").replaceChildren(...rows.flatMap((symbols, row) => [...Array.from(symbols, (symbol, col) => clickable("span", symbol, [row, col])), "\n"]));
  find("#answers").replaceChildren(...answers.map((name, at) => clickable("button", name, at)));
  find("#cell").hidden = !isAboutCell;
  find("#undo").hidden = taken === 0;
  find("#question").onsubmit = (event) => {
    event.preventDefault();
    answer(["#row", "#col"].map((box) => Number(find(box).value)));
  };
  find("#question h2").focus();
}
