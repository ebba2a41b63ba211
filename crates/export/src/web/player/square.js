// One square. Its lines and its sign are a background image, because separate elements for them
// would make a large board slow.
import { classes, make } from "./elements.js";

const DIAMOND = '<path d="M0-4 4 0 0 4-4 0z"/>';
/**
 * These signs show the states without colours. A square's coordinates go from -12 to 12.
 * @type {Record<string, string>}
 */
const SIGNS = {
  visited: '<circle r=".8"/>',
  current: '<circle r="1.8" stroke-width="3.6"/>',
  waiting: '<path d="M-3-3h6v6h-6z"/>',
  popped: '<path d="M-3.5 0h7" stroke-width="7"/>',
  "dead-end": '<path d="m-4-4 8 8m0-8-8 8"/>',
  tied: DIAMOND,
  "on-route": DIAMOND,
  found: DIAMOND,
  picked: DIAMOND,
};

const backgrounds = document.head.appendChild(make("style"));
/** The CSS class of each background that has been made so far. @type {Map<string, string>} */
const backgroundClasses = new Map();

/** @param {string} state @param {string} shapes */
function backgroundClass(state, shapes) {
  const name = backgroundClasses.get(state + shapes) ?? `shapes-${backgroundClasses.size}`;
  if (!backgroundClasses.has(state + shapes)) {
    const sample = document.body.appendChild(make("span", { "data-state": state }));
    const ink = getComputedStyle(sample).getPropertyValue("--ink");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 24 24" preserveAspectRatio="none" fill="none" stroke="${ink}" stroke-width="1.5">${shapes}</svg>`;
    backgrounds.append(`.${name} { background-image: url("data:image/svg+xml,${encodeURIComponent(svg)}"); }`);
    backgroundClasses.set(state + shapes, name);
    sample.remove();
  }
  return name;
}

/** @param {import("./data.js").Look} look */
export function squareOf({ state, text, note, lines, arrow, hasSign, isDear, isHint }) {
  const turned = (/** @type {string} */ path, /** @type {number} */ way) => `<path d="${path}" transform="rotate(${way * 45})"/>`;
  const shapes = [...lines.map((way) => turned("M0 .7V-17", way)), arrow === null ? "" : turned("M-4 4 0 0 4 4", arrow), hasSign ? SIGNS[state] : ""].join("");
  const square = make("span", { class: classes({ square: true, dear: isDear, hint: isHint }), "data-state": state });
  if (shapes) square.classList.add(backgroundClass(state, shapes));
  if (text) square.append(make("b", { style: `--letters:${Array.from(text).length}` }, text));
  if (note) square.append(make("small", {}, note));
  return square;
}
