/** @param {string} selector */
export const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @param {string} text */
export function say(text, isError = false) {
  Object.assign(find("#message"), { textContent: text, className: isError ? "error" : "" });
}
