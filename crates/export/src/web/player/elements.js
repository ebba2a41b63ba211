// Finding and making elements. Words from the data are always set as text, never as markup.

/** In pixels: the font size of lists, code and trees, a letter's width, and a row's height. */
const TEXT = innerWidth >= 1100 && innerHeight >= 600 ? 15 : 13;
export const LETTER = TEXT * 0.605;
export const ROW = TEXT + 9;
document.documentElement.style.cssText = `--listed:${TEXT}px;--row-height:${ROW - 2}px`;

/** @param {string} selector @param {ParentNode} root */
export const find = (selector, root = document) => /** @type {HTMLInputElement} */ (root.querySelector(selector));

/** @param {string} selector @param {ParentNode} root */
export const findAll = (selector, root = document) => /** @type {HTMLElement[]} */ (Array.from(root.querySelectorAll(selector)));

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {WeakMap<Element, string>} */
const shownIn = new WeakMap();

/**
 * Replaces an element's children only when what they show has changed. A screen reader speaks
 * whatever is replaced, and a button that is replaced loses the focus.
 * @param {Element} element @param {unknown} shown @param {() => (Node | string)[]} children
 */
export function fill(element, shown, children) {
  const key = JSON.stringify(shown);
  if (shownIn.get(element) === key) return;
  shownIn.set(element, key);
  element.replaceChildren(...children());
}

/** @param {Element} element @param {string} text */
export const say = (element, text) => fill(element, text, () => (text ? [text] : []));

/**
 * Returns a `class` attribute with the names whose condition is true.
 * @param {Record<string, unknown>} conditions
 */
export const classes = (conditions) => Object.keys(conditions).filter((name) => conditions[name]).join(" ");

/**
 * Scrolls the pane, but not the page, to keep an element away from the pane's edges.
 * @param {Element} pane @param {Element | null} element
 */
export function keepInView(pane, element) {
  if (!element) return;
  const [room, box] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  const [across, down] = [room.width / 7, room.height / 7];
  const isNarrow = box.width < room.width / 2;
  if (isNarrow && (box.left < room.left + across || box.right > room.right - across)) {
    pane.scrollLeft += (box.left + box.right - room.left - room.right) / 2;
  }
  if (box.top < room.top + down || box.bottom > room.bottom - down) {
    pane.scrollTop += (box.top + box.bottom - room.top - room.bottom) / 2;
  }
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
