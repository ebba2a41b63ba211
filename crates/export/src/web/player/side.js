// One run: its board, container, panes and sentence. A race has two, side by side.
import { Board, READABLE_SQUARE } from "./board.js";
import { drawCode, drawOutput, drawVariables } from "./code.js";
import { drawContainer, entryWidth } from "./container.js";
import { ROW, clamp, classes, fill, find, findAll, make, say } from "./elements.js";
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
    /** The waiting call that was clicked. @type {number | null} */
    this.call = null;
    this.containers = run.about.containers.map(() => make("div", {}, make("h3"), make("ol")));
    this.part(".core").append(...this.containers);
    this.part(".ground").hidden = !run.about.hasBoard;
    this.root.classList.toggle("program", Boolean(run.about.program));
    // These panes are as tall as their longest text, so they do not jump at each step.
    const variables = run.frames.reduce((most, frame) => Math.max(most, frame.variables.length), 0);
    const printed = run.frames[run.frames.length - 1].output.trimEnd().split("\n", 9).length;
    this.part(".variables").style.setProperty("--rows", String(clamp(variables, 1, 8)));
    this.part(".output").style.setProperty("--rows", String(clamp(printed, 1, 6)));
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.root);
  }

  /** Returns the panes in which this run has something to show. */
  panes() {
    const { frames } = this.run;
    const own = /** @type {const} */ (["variables", "output"]).filter((pane) => frames.some((frame) => frame[pane].length > 0));
    return ["code", ...(this.run.about.hasTree ? ["tree"] : []), "counters", ...own, ...(frames[frames.length - 1].paths.length > 1 ? ["paths"] : [])];
  }

  /** Shows the given panes, and divides the space among them. @param {Set<string>} panes */
  fit(panes) {
    for (const pane of findAll("[data-pane]", this.root)) pane.hidden = !panes.has(pane.dataset.pane ?? "");
    const [work, extras, sentence] = [this.part(".work"), this.part(".extras"), this.part(".sentence")];
    work.classList.toggle("upright", work.clientWidth < 1.3 * work.clientHeight || work.clientWidth < 440);
    // A program's code needs a whole column, so its tree goes under the board.
    const isTreeBelow = Boolean(this.run.about.program) && panes.has("code") && !work.matches(".upright");
    (isTreeBelow ? this.part(".core") : this.part(".code")).after(this.part(".tree"));
    extras.hidden = !extras.querySelector("[data-pane]:not([hidden])");
    sentence.style.minHeight = "";
    // A wide tree goes under the board, if it fits there and not beside it.
    if (panes.has("tree") && !isTreeBelow && !this.tree.fit() && !work.matches(".upright") && work.clientHeight > 360) {
      work.classList.add("upright");
      work.classList.toggle("upright", this.tree.fit());
    }
    this.placeContainers();
    this.board.fit();
    if (panes.has("tree")) this.tree.fit();
  }

  /** Puts a stack beside the board and a queue under it, unless the board would be too small. */
  placeContainers() {
    const [{ about }, core] = [this.run, this.part(".core")];
    const [{ clientWidth: width, clientHeight: height }, shapes] = [core, about.containers];
    const widest = (width * (about.hasBoard ? 0.6 : 1)) / shapes.length;
    const columnWidth = (/** @type {import("./data.js").Shape} */ shape, /** @type {boolean} */ isBrief) => Math.min(Math.max(entryWidth(shape, isBrief) + 14, 104), widest);
    // The numbers of a priority queue are what the reader must compare, so they are never left out.
    const needsDetail = shapes.some((shape) => shape.kind === "priority queue");
    const [full, brief] = [false, !needsDetail].map((isBrief) => this.board.sizeToFit(shapes.reduce((rest, shape) => rest - columnWidth(shape, isBrief) - 8, width), height));
    const [under, isCut] = [this.board.sizeToFit(width, height - STRIP), shapes.some((shape) => entryWidth(shape, false) > columnWidth(shape, false))];
    const isBetterUnder = shapes[0]?.kind === "queue" ? under >= Math.min(brief * 0.7, 28) : brief < Math.min(under * 0.7, 20) || (needsDetail && isCut);
    const isStrip = about.hasBoard && shapes.length === 1 && isBetterUnder;
    const isBrief = !needsDetail && (isStrip ? 2 * entryWidth(shapes[0], false) > width : about.hasBoard && (full < Math.min(brief, 2.5 * READABLE_SQUARE) || isCut));
    const spareRows = clamp(Math.floor((height - STRIP - Math.min(under, 44) * about.rows - 2.5 * ROW) / ROW), 0, 3);
    this.containers.forEach((container, at) => {
      container.className = classes({ container: true, [shapes[at].kind]: true, strip: isStrip, brief: isBrief });
      container.style.flexBasis = `${isStrip ? STRIP + spareRows * ROW : columnWidth(shapes[at], isBrief)}px`;
    });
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
    const [frame, isLast] = [frames[at], frames[at].kind === "step" && frames[at + 1]?.kind !== "step"];
    if (!isLast) this.pick = null;
    if (at !== this.board.frame || !frame.calls[this.call ?? 0]) this.call = null;
    const [place, variables] = this.call === null ? [frame.running, frame.variables] : frame.calls[this.call];
    this.drawWords(frame, Boolean(question));
    this.drawPaths(frame, isLast);
    drawVariables(this.part(".variables"), this.call === null ? frame.function : frame.contents[0].first[this.call][0], variables);

    // These parts measure their space, so they are drawn after everything that may use some of it.
    this.containers.forEach((pane, which) => drawContainer(pane, about.containers[which], frame.contents[which], question, which === 0 ? this.call : null));
    this.board.alike.forEach((board) => board.fit());
    this.board.draw(at, this.pick, question);
    if (!this.part(".tree").hidden) this.tree.draw(at);
    if (!this.part(".code").hidden) drawCode(this.part(".code"), about, place, this.call === null ? frame.waiting : null);
    drawOutput(this.part(".output"), frame.output);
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
    const [state, heading, text] = (this.isInRace && result ? null : sentence) ?? [null, null, ""];
    const withCode = (/** @type {string} */ words) => (this.run.about.program?.marksCode ? words.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part)) : [words]);
    fill(element, [sentence, result], () => [
      this.isInRace ? `${name}: ` : "",
      heading ? make("b", { "data-state": state ?? "" }, heading) : "",
      ...withCode(` ${text} `),
      result ? make("strong", {}, ...withCode(result)) : "",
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
}
