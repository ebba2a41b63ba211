// One run: its board, container, panes and sentence. A race has two, side by side.
import { Board, READABLE_SQUARE } from "./board.js";
import { drawContainer, entryWidth } from "./container.js";
import { ROW, clamp, classes, fill, find, findAll, keepInView, make, say } from "./elements.js";
import { Tree } from "./tree.js";

/** The height of a container that lies under the board: its title and two rows. */
const STRIP = 3 * ROW + 10;

export class Side {
  /** @param {import("./data.js").Run} run @param {boolean} isInRace */
  constructor(run, isInRace) {
    const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#side"));
    this.root = /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
    this.run = run;
    this.isInRace = isInRace;
    this.board = new Board(this.part(".board"), run);
    this.tree = new Tree(this.part(".tree"), run);
    /** The listed path that was clicked. @type {number | null} */
    this.pick = null;
    this.part(".ground").hidden = !run.about.hasBoard;
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.root);
  }

  /** Returns the panes in which this run has something to show. */
  panes() {
    const { frames } = this.run;
    const own = /** @type {const} */ (["variables", "output"]).filter((pane) => frames.some((frame) => frame[pane].length > 0));
    return ["code", "tree", "counters", ...own, ...(frames[frames.length - 1].paths.length > 1 ? ["paths"] : [])];
  }

  /** Shows the given panes, and divides the space among them. @param {Set<string>} panes */
  fit(panes) {
    for (const pane of findAll("[data-pane]", this.root)) pane.hidden = !panes.has(pane.dataset.pane ?? "");
    const [work, extras, sentence] = [this.part(".work"), this.part(".extras"), this.part(".sentence")];
    extras.hidden = !extras.querySelector("[data-pane]:not([hidden])");
    sentence.style.minHeight = "";
    work.classList.toggle("upright", work.clientWidth < 1.3 * work.clientHeight || work.clientWidth < 440);
    // A wide tree goes under the board, if it fits there and not beside it.
    if (panes.has("tree") && !this.tree.fit() && !work.matches(".upright") && work.clientHeight > 360) {
      work.classList.add("upright");
      work.classList.toggle("upright", this.tree.fit());
    }
    this.placeContainer();
    this.board.fit();
    if (panes.has("tree")) this.tree.fit();
  }

  /** Puts a stack beside the board and a queue under it, unless the board would be too small. */
  placeContainer() {
    const [{ about }, core, container] = [this.run, this.part(".core"), this.part(".container")];
    const { clientWidth: width, clientHeight: height } = core;
    const columnWidth = (/** @type {boolean} */ isBrief) => Math.min(Math.max(entryWidth(about, isBrief) + 14, 104), width * (about.hasBoard ? 0.6 : 1));
    const [full, brief] = [false, true].map((isBrief) => this.board.sizeToFit(width - columnWidth(isBrief) - 8, height));
    const under = this.board.sizeToFit(width, height - STRIP);
    const isStrip = about.hasBoard && (about.container === "queue" ? under >= Math.min(brief * 0.7, 28) : brief < Math.min(under * 0.7, 20));
    const isBrief = isStrip ? 2 * entryWidth(about, false) > width : about.hasBoard && (full < Math.min(brief, 2.5 * READABLE_SQUARE) || entryWidth(about, false) > columnWidth(false));
    container.className = classes({ container: true, [about.container]: true, strip: isStrip, brief: isBrief });
    const spareRows = clamp(Math.floor((height - STRIP - Math.min(under, 44) * about.rows - 2.5 * ROW) / ROW), 0, 3);
    container.style.flexBasis = `${isStrip ? STRIP + spareRows * ROW : columnWidth(isBrief)}px`;
    core.classList.toggle("upright", isStrip);
    // A small board stays close to its container on a wide screen.
    const square = this.board.sizeToFit(Infinity, height);
    this.part(".ground").style.maxWidth = isStrip || square < 40 ? "" : `${about.cols * Math.max(square, this.board.textWidth) + 80}px`;
  }

  /**
   * In a race, the shorter run stays at its last step.
   * @param {number} wanted @param {import("./data.js").Question | undefined} question
   */
  draw(wanted, question) {
    const { about, frames } = this.run;
    const at = Math.min(wanted, frames.length - 1);
    const [frame, isLast] = [frames[at], at === frames.length - 1];
    if (!isLast) this.pick = null;
    this.drawWords(frame, Boolean(question));
    this.drawPaths(frame, isLast);
    this.drawCode(frame);
    say(this.part(".variables pre"), frame.variables.join("   "));
    say(this.part(".output pre"), frame.output.join("\n"));

    // These parts measure their space, so they are drawn after everything that may use some of it.
    this.board.fit();
    this.board.draw(at, this.pick, question);
    drawContainer(this.part(".container"), about, frame, question);
    if (!this.part(".tree").hidden) this.tree.draw(at);
    if (!this.part(".code").hidden) keepInView(this.part(".code pre"), this.part(".code mark"));
  }

  /** @param {import("./data.js").Frame} frame @param {boolean} isAsking */
  drawWords({ sentence, result, caption, visits, peak, pushes, pops }, isAsking) {
    const [{ source, name }, element] = [this.run.about, this.part(".sentence")];
    say(this.part("h2 b"), this.isInRace ? name : `${source} · ${name}`);
    say(this.part("h2 span"), this.isInRace ? `${visits} · ${peak}` : "");
    say(this.part(".caption"), caption ?? "");
    say(this.part(".counters"), [visits, pushes, pops, peak].join(" · "));
    // The sentence is hidden during a question, because it may say what comes next.
    element.hidden = isAsking;
    const [state, heading, text] = sentence ?? [null, null, ""];
    fill(element, [sentence, result], () => [
      this.isInRace ? `${name}: ` : "",
      heading ? make("b", { "data-state": state ?? "" }, heading) : "",
      ` ${text} `,
      result ? make("strong", {}, result) : "",
    ]);
    // The sentence keeps its greatest height, so that the board does not jump at each step.
    if (!result && !isAsking) element.style.minHeight = `${element.offsetHeight}px`;
  }

  /** @param {import("./data.js").Frame} frame @param {boolean} isLast */
  drawPaths({ paths, found: [count] }, isLast) {
    const list = this.part(".paths");
    fill(list, [paths, count, isLast], () => [
      make("b", {}, `${this.run.about.pathsTitle} (${count})`),
      ...paths.map((path, at) => (isLast ? make("button", { type: "button", "data-path": at }, path) : make("span", {}, path))),
    ]);
    findAll("button", list).forEach((button, at) => button.setAttribute("aria-pressed", String(at === this.pick)));
  }

  /** @param {import("./data.js").Frame} frame */
  drawCode({ code, codeTitle, marked: [running, waiting] }) {
    if (this.part(".code").hidden) return;
    say(this.part(".code h3"), codeTitle);
    const line = (/** @type {string} */ text, /** @type {number} */ at) => make(at === running ? "mark" : "span", { class: classes({ waiting: at === waiting && at !== running }) }, `${text}\n`);
    fill(this.part(".code pre"), [code, running, waiting], () => code.map(line));
  }
}
