// The board: its squares, how large they are drawn, and the part that is in view.
import { applyChanges } from "./data.js";
import { clamp, classes, fill, find, keepInView, make } from "./elements.js";
import { squareOf } from "./square.js";

/** In pixels: the smallest square that can hold a letter, the largest, and a ruler's height. */
export const READABLE_SQUARE = 16;
const LARGEST_SQUARE = 96;
const RULER = 18;
/** A large board whose squares would be smaller than this is shown a part at a time. */
const SMALLEST_WHOLE = 6;

export class Board {
  /** @param {HTMLElement} pane @param {import("./data.js").Run} run */
  constructor(pane, run) {
    const { rows, cols, block, isChequered, isNumbered, needsText } = run.about;
    this.pane = pane;
    this.run = run;
    this.models = run.looks.map(squareOf);
    this.looks = applyChanges([], run.changes[0]);
    this.frame = 0;
    this.shown = [...this.looks];
    this.squares = this.looks.map((look) => /** @type {HTMLElement} */ (this.models[look].cloneNode(true)));
    this.needsText = needsText || run.looks.some((look) => look.isDear);
    /** The width that the longest text on a square needs. */
    this.textWidth = 7.3 * run.looks.reduce((most, look) => Math.max(most, Array.from(look.text).length), 1) + 4;
    this.rulerWidth = isNumbered ? String(rows - 1).length * 7.3 + 6 : 0;
    /** The size of a square: as drawn, and as chosen with the zoom buttons. */
    this.size = 0;
    this.zoomed = 0;
    this.wholeSize = 0;
    /** The boards of a race are drawn at one size. @type {Board[]} */
    this.alike = [this];
    /** @type {HTMLElement | null} */
    this.followed = null;

    const row = (/** @type {unknown} */ _, /** @type {number} */ at) => make("div", { class: "row" }, ...this.squares.slice(at * cols, (at + 1) * cols));
    find(".rows", pane).append(...Array.from({ length: rows }, row));
    pane.className = classes({ board: true, chequered: isChequered, blocks: block, numbered: isNumbered });
    pane.style.cssText = `--cols:${cols};--block:${block ?? 1};--ruler:${this.rulerWidth}px`;
    panByDragging(pane);
  }

  /** The size of a square at which the whole board fits. @param {number} width @param {number} height */
  sizeToFit(width, height) {
    const { rows, cols, isNumbered } = this.run.about;
    const [across, down] = [(width - this.rulerWidth - 14) / cols, (height - (isNumbered ? RULER : 0) - 12) / rows];
    return clamp(Math.floor(Math.min(across, down)), 1, LARGEST_SQUARE);
  }

  fit() {
    const { rows, cols, isNumbered } = this.run.about;
    this.wholeSize = Math.min(...this.alike.map((board) => board.sizeToFit(board.pane.offsetWidth, board.pane.offsetHeight)));
    const isTooSmall = this.wholeSize < (this.needsText ? READABLE_SQUARE : rows * cols > 400 ? SMALLEST_WHOLE : 0);
    const size = this.zoomed || (isTooSmall ? READABLE_SQUARE : this.wholeSize);
    if (size === this.size) return;
    [this.size, this.followed] = [size, null];
    const width = size < READABLE_SQUARE ? size : Math.ceil(Math.max(size, this.textWidth));
    this.pane.style.setProperty("--width", `${width}px`);
    this.pane.style.setProperty("--size", `${size}px`);
    this.pane.dataset.size = size < READABLE_SQUARE ? "tiny" : size < 24 ? "small" : size < 40 ? "medium" : "large";
    const ruler = (/** @type {string} */ name, /** @type {number} */ count, /** @type {number} */ share) => {
      const stride = [1, 2, 5, 10, 20, 50].find((each) => each * share >= 1) ?? 100;
      const marks = Array.from({ length: isNumbered ? Math.ceil(count / stride) : 0 }, (_, at) => at * stride);
      find(name, this.pane).replaceChildren(...marks.map((at) => make("span", { style: `--at:${at}` }, String(at))));
    };
    ruler(".col-numbers", cols, width / (String(cols - 1).length * 7.3 + 5));
    ruler(".row-numbers", rows, size / 14);
  }

  /** Whether larger squares would show more detail. */
  isWorthZooming() {
    const hasSmallPrint = this.run.looks.some((look) => look.note);
    return this.run.about.hasBoard && (this.zoomed > 0 || this.wholeSize < (hasSmallPrint ? 40 : 22));
  }

  /** @param {number} factor */
  zoom(factor) {
    this.zoomed = clamp(Math.round(this.size * factor), this.wholeSize, LARGEST_SQUARE);
    this.fit();
  }

  /**
   * @param {number} frame @param {number | null} pick The path to highlight.
   * @param {import("./data.js").Question | undefined} question
   */
  draw(frame, pick, question) {
    const { changes, picks, frames, about } = this.run;
    if (frame < this.frame) this.frame = -1;
    while (this.frame < frame) applyChanges(this.looks, changes[(this.frame += 1)]);
    const looks = pick === null ? this.looks : applyChanges([...this.looks], picks[pick]);
    looks.forEach((look, at) => {
      if (this.shown[at] === look) return;
      const square = /** @type {HTMLElement} */ (this.models[(this.shown[at] = look)].cloneNode(true));
      this.squares[at].replaceWith(square);
      this.squares[at] = square;
    });

    // During a question, hide the tried cells and the candidates, which would show the answer.
    this.pane.classList.toggle("asking", Boolean(question));
    const trials = question ? [] : frames[frame].trials;
    const badge = (/** @type {string} */ kind, /** @type {number} */ row, /** @type {number} */ col, text = "") => {
      const style = `--row:${clamp(row, -0.5, about.rows - 0.5)};--col:${clamp(col, -0.5, about.cols - 0.5)}`;
      return make("span", { class: kind, style }, text);
    };
    fill(find(".badges", this.pane), [trials, question?.from], () => [
      ...about.ends.map(([row, col, letter]) => badge("end", row, col, letter)),
      ...trials.map(([row, col, name, isTaken]) => (isTaken ? badge("trial taken", row, col, `${name}✓`) : badge("trial", row, col, `${name}✗`))),
      ...(question?.from ? [badge("asked", ...question.from)] : []),
    ]);
    this.follow(question?.from ?? frames[frame].focus);
  }

  /**
   * Scrolls to the square. A board that the user dragged stays there until the search moves.
   * @param {import("./data.js").Square} square
   */
  follow([row, col]) {
    const square = this.squares[row * this.run.about.cols + col] ?? null;
    if (square !== this.followed && this.size * 1.5 > this.wholeSize) keepInView(this.pane, square);
    this.followed = square;
  }

  /** @param {Element} element @returns {import("./data.js").Square | null} */
  squareAt(element) {
    const at = this.squares.findIndex((square) => square.contains(element));
    return at < 0 ? null : [Math.floor(at / this.run.about.cols), at % this.run.about.cols];
  }
}

/** Lets a mouse drag the board. Browsers already do this for a finger. @param {HTMLElement} pane */
function panByDragging(pane) {
  let [x, y, travelled] = [0, 0, 0];
  pane.addEventListener("pointerdown", (event) => ([x, y, travelled] = [event.clientX, event.clientY, 0]));
  pane.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    pane.scrollBy(x - event.clientX, y - event.clientY);
    [x, y, travelled] = [event.clientX, event.clientY, travelled + Math.hypot(x - event.clientX, y - event.clientY)];
  });
  // The end of a drag is not an answer to a question.
  pane.addEventListener("click", (event) => travelled > 6 && event.stopPropagation());
}
