// The stack, queue or call stack. It never scrolls: the entries that matter least are left out.
import { LETTER, ROW, classes, fill, find, make, say } from "./elements.js";

/** @typedef {import("./data.js").Entry} Entry */

/**
 * Returns the width of an entry in pixels.
 * @param {import("./data.js").About} about @param {boolean} isBrief
 */
export function entryWidth({ widths: [name, detail, brief], outlet, container }, isBrief) {
  const rest = isBrief ? brief : detail;
  const end = isBrief && container === "stack" ? 0 : outlet.length + 1;
  return Math.ceil((name + (rest && rest + 1) + end) * LETTER + 14);
}

/**
 * Returns the entries that fit in `places` rows. A number counts entries that are left out.
 * @param {import("./data.js").Frame} frame @param {number} places @param {boolean} isQueue
 */
function fitted({ entries, lastEntries, held }, places, isQueue) {
  const known = [
    ...entries.map((entry, position) => ({ entry, position })),
    ...lastEntries.map((entry, at) => ({ entry, position: held - lastEntries.length + at })),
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
 * @param {HTMLElement} pane @param {import("./data.js").About} about
 * @param {import("./data.js").Frame} frame @param {import("./data.js").Question | undefined} question
 */
export function drawContainer(pane, about, frame, question) {
  const [list, isBrief, isStrip] = [find("ol", pane), pane.matches(".brief"), pane.matches(".strip")];
  const isQueue = about.container === "queue";
  const columns = isStrip ? Math.max(1, Math.floor((list.clientWidth - 2) / (entryWidth(about, isBrief) + 2))) : 1;
  const rows = question?.rows ?? fitted(frame, columns * Math.floor((list.clientHeight - 2) / ROW), isQueue);
  // A question about a priority queue asks for its order, so the order is not shown.
  const isUnordered = Boolean(question?.rows) && about.container === "priority queue";
  /** @param {Entry | number} row @param {number} at */
  const item = (row, at) => {
    if (typeof row === "number") return make("li", { class: "gap" }, `… ${row} more`);
    const [name, detail, brief, state, isNew] = row;
    const end = isUnordered ? "" : at === 0 ? about.outlet : isQueue && at === rows.length - 1 ? "back" : "";
    const words = make("span", {}, make("b", {}, name), ` ${isBrief ? brief : detail}`);
    return make("li", { "data-state": state, class: classes({ new: isNew }), title: `${name} ${detail}` }, words, make("i", {}, end));
  };
  say(find("h3", pane), `${about.containerTitle} (${frame.held})${isUnordered ? ", in no order" : ""}`);
  list.style.setProperty("--columns", String(columns));
  fill(list, [rows, isBrief, isUnordered], () => (rows.length > 0 ? rows.map(item) : [make("li", { class: "gap" }, "empty")]));
}
