// The stack, queue or call stack. It never scrolls: the entries that matter least are left out.
import { LETTER, ROW, classes, fill, find, make, say } from "./elements.js";

/** @typedef {import("./data.js").Entry} Entry */

/**
 * Returns the width of an entry in pixels.
 * @param {import("./data.js").Shape} shape @param {boolean} isBrief
 */
export function entryWidth({ widths: [name, detail, brief], outlet, kind }, isBrief) {
  const rest = isBrief ? brief : detail;
  const end = isBrief && kind === "stack" ? 0 : outlet.length + 1;
  return Math.ceil((name + (rest && rest + 1) + end) * LETTER + 14);
}

/**
 * Returns the entries that fit in `places` rows. A number counts entries that are left out.
 * @param {import("./data.js").Contents} contents @param {number} places @param {boolean} isQueue
 */
function fitted({ first, last, held }, places, isQueue) {
  const known = [
    ...first.map((entry, position) => ({ entry, position })),
    ...last.map((entry, at) => ({ entry, position: held - last.length + at })),
  ];
  /** An entry with a lower rank matters more. @param {typeof known[0]} each */
  const rank = ({ entry, position }) => (entry[4] ? 0.25 : Math.min(position, isQueue ? held - position - 0.5 : held));
  known.sort((one, other) => rank(one) - rank(other));
  for (let count = Math.min(places, known.length); ; count -= 1) {
    /** @type {(Entry | number)[]} */
    const rows = [];
    let next = 0;
    for (const { entry, position } of known.slice(0, count).sort((one, other) => one.position - other.position)) {
      rows.push(...(position > next ? [position - next, entry] : [entry]));
      next = position + 1;
    }
    if (held > next) rows.push(held - next);
    if (rows.length <= places || count <= 1) return rows;
  }
}

/**
 * @param {HTMLElement} pane @param {import("./data.js").Shape} shape @param {import("./data.js").Contents} contents
 * @param {import("./data.js").Question | undefined} question @param {number | null} picked
 */
export function drawContainer(pane, shape, contents, question, picked) {
  const [list, isBrief, isStrip] = [find("ol", pane), pane.matches(".brief"), pane.matches(".strip")];
  const isQueue = shape.kind === "queue";
  const columns = isStrip ? Math.max(1, Math.floor((list.clientWidth - 2) / (entryWidth(shape, isBrief) + 2))) : 1;
  // Every entry that a question offers must be seen.
  pane.style.minHeight = isStrip && question?.rows ? `${(Math.ceil(question.rows.length / columns) + 1) * ROW + 10}px` : "";
  const rows = question?.rows ?? fitted(contents, columns * Math.floor((list.clientHeight - 2) / ROW), isQueue);
  // A question about a priority queue asks for its order, so the order is not shown.
  const isUnordered = Boolean(question?.rows) && shape.kind === "priority queue";
  /** @param {Entry | number} row @param {number} at */
  const item = (row, at) => {
    if (typeof row === "number") return make("li", { class: "gap" }, `… ${row} more`);
    const [name, detail, brief, state, isNew] = row;
    const end = isUnordered ? "" : at === 0 ? shape.outlet : isQueue && at === rows.length - 1 ? "back" : "";
    const words = make("span", {}, make("b", {}, name), ` ${isBrief ? brief : detail}`);
    return make("li", { "data-state": at === picked ? "picked" : state, "data-entry": at, class: classes({ new: isNew }), title: `${name} ${detail}` }, words, make("i", {}, end));
  };
  say(find("h3", pane), `${shape.title} (${contents.held})${isUnordered ? ", in no order" : ""}`);
  list.style.setProperty("--columns", String(columns));
  fill(list, [rows, isBrief, isUnordered, picked], () => (rows.length > 0 ? rows.map(item) : [make("li", { class: "gap" }, "empty")]));
}
