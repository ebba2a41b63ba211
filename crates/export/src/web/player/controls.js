// Handles the keys, the mouse and touch, and starts the page.
import { isLesson, pages } from "./data.js";
import { find, findAll, make, say } from "./elements.js";
import { backward, changeSpeed, closeSummary, draw, drawNextButton, eraseScore, forward, goToAddress, goToHint, goToLine, guess } from "./player.js";
import { isSummaryOpen, jump, move, openQuestion, openSummary, page, playOrPause, reveal, stepFreely, tryAgain, turnTo } from "./player.js";
import { changeScore, copySummary } from "./quiz.js";
import { fitStage, sides, togglePane } from "./stage.js";

/** In milliseconds. A second tap this soon after an answer was not meant for the next question. */
const DOUBLE_TAP = 450;
/**
 * The direction of each arrow key, in eighths of a turn from north.
 * @type {Record<string, number>}
 */
const ARROWS = { ArrowUp: 0, ArrowRight: 2, ArrowDown: 4, ArrowLeft: 6 };

let answeredAt = -Infinity;
let isUsingPointer = false;
/** Whether Tab has moved the focus since the last click. Only then do the arrows scroll what has it. */
let hasTabbed = false;

/** In a lesson the arrows go on and back, unless the focus has been moved to the choices. */
const isAnswering = () => !isLesson || find("#choices").contains(document.activeElement);
const stopAnswering = () => isLesson && isAnswering() && find("#sides").focus({ preventScroll: true });

/** @param {number} way */
function pickCall(way) {
  const side = sides[0];
  if (side) side.call = side.call === null ? 0 : side.call + way;
}

/** @param {number} factor */
const zoomBoards = (factor) => sides.forEach((side) => side.board.zoom(factor));

/** @type {Record<string, () => void>} */
const BUTTONS = {
  next: forward,
  previous: backward,
  step: () => move(1),
  back: () => move(-1),
  down: () => move(1, true),
  up: () => move(-1, true),
  hint: goToHint,
  play: playOrPause,
  closer: () => zoomBoards(1.5),
  further: () => zoomBoards(1 / 1.5),
  reveal,
  finish: openSummary,
  continue: closeSummary,
  again: tryAgain,
  erase: eraseScore,
  keep: openSummary,
  explore: stepFreely,
  print: () => window.print(),
  copy: copySummary,
};

/** @type {Record<string, () => void>} */
const KEYS = {
  PageDown: forward,
  PageUp: backward,
  ...(isLesson
    ? { ArrowRight: forward, ArrowDown: forward, ArrowLeft: backward, ArrowUp: backward }
    : { ArrowRight: BUTTONS.step, ArrowLeft: BUTTONS.back, ArrowDown: BUTTONS.down, ArrowUp: BUTTONS.up }),
  l: BUTTONS.step,
  h: BUTTONS.back,
  j: BUTTONS.down,
  k: BUTTONS.up,
  J: () => pickCall(1),
  K: () => pickCall(-1),
  H: goToHint,
  " ": playOrPause,
  Home: () => jump(page.first),
  End: () => jump(page.last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  z: BUTTONS.closer,
  Z: BUTTONS.further,
  Escape: () => (isLesson && isAnswering() ? stopAnswering() : page.questions.length > 0 && openSummary()),
  c: () => togglePane("code"),
  t: () => togglePane("tree"),
  n: () => togglePane("counters"),
};

/** Runs an action, draws the result, and keeps the focus in the quiz. @param {() => void} action */
function act(action) {
  const [question, wasSummaryOpen] = [openQuestion(), isSummaryOpen];
  action();
  const staysInChoices = isAnswering();
  draw();
  if (isSummaryOpen || (question === openQuestion() && !wasSummaryOpen) || find("#choices").contains(document.activeElement)) return;
  if (!document.activeElement?.matches("nav *")) find(openQuestion() && staysInChoices ? "#choices button" : "#sides").focus({ preventScroll: true });
}

/**
 * Typing a choice's name gives it. If that is also the start of another name, as 1 is of 10, it
 * only moves the focus there.
 * @param {import("./data.js").Choice[]} choices @param {string} key
 */
function typedChoice(choices, key) {
  const buttons = findAll("#choices button");
  const names = choices.map(({ name }) => name);
  const longer = (document.activeElement?.matches("[data-choice]") ? document.activeElement.textContent : "") + key;
  const name = [longer, key].find((each) => names.includes(each));
  if (name === undefined) return null;
  const at = names.indexOf(name);
  return names.some((other) => other !== name && other.startsWith(name)) ? () => buttons[at].focus() : () => guess(choices[at]);
}

/**
 * An arrow key answers "which way?". In other questions, it moves among the choices.
 * @param {KeyboardEvent} event
 */
function questionKey({ key, repeat, target }) {
  const question = openQuestion();
  if (!question) return null;
  if (!isAnswering()) return key === "Enter" && !(/** @type {Element} */ (target).matches("button, select, a")) ? () => find("#choices button").focus() : null;
  const choice = question.choices.find(({ direction, isPop }) => ARROWS[key] === direction || (isPop && key === "Backspace"));
  const answer = choice ? () => guess(choice) : typedChoice(question.choices, key);
  if (answer) return () => repeat || answer();
  if (!(key in ARROWS)) return null;
  const buttons = findAll("#choices button");
  const at = buttons.findIndex((button) => button === document.activeElement);
  const next = key === "ArrowRight" || key === "ArrowDown" ? at + 1 : Math.max(at, 0) - 1;
  return () => buttons[(next + buttons.length) % buttons.length].focus();
}

/** Whether a key belongs to the element that has the focus. @param {string} key @param {Element} target */
function isItsOwn(key, target) {
  if (key === " ") return target.matches("button");
  const overflows = ARROWS[key] % 4 === 0 ? target.scrollHeight > target.clientHeight + 1 : target.scrollWidth > target.clientWidth + 1;
  return key in ARROWS && (target.matches("select, input") || (hasTabbed && overflows && target.matches('[tabindex="0"]')));
}

document.addEventListener("keydown", (event) => {
  const [{ key }, target] = [event, /** @type {Element} */ (event.target)];
  isUsingPointer = false;
  hasTabbed ||= key === "Tab";
  if (key === "PageDown" || key === "PageUp") stopAnswering();
  if (isSummaryOpen && key === "Escape") return act(closeSummary);
  if (event.repeat && target.matches("[data-choice]") && (key === "Enter" || key === " ")) return event.preventDefault();
  const action = questionKey(event) ?? KEYS[key];
  if (!action || isItsOwn(key, target) || isSummaryOpen || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act(action);
});

/**
 * If several choices are on the clicked square, this returns a right one if there is any.
 * @param {HTMLElement} target
 */
function clickedChoice(target) {
  const choices = openQuestion()?.choices ?? [];
  if (target.dataset.choice) return choices[Number(target.dataset.choice)];
  const square = choices.length > 0 && sides[0].board.squareAt(target);
  const here = choices.filter((choice) => square && String(choice.square) === String(square));
  return here.find((choice) => choice.isRight) ?? here[0];
}

document.addEventListener("pointerdown", () => ([isUsingPointer, hasTabbed] = [true, false]));

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const [{ toggle, path }, choice, question] = [target.dataset, clickedChoice(target), openQuestion()];
  const side = sides.find(({ root }) => root.contains(target));
  if (isUsingPointer && event.timeStamp - answeredAt < DOUBLE_TAP && !target.closest("nav")) return;
  // Remove the focus after a click, so that Space plays and does not press the button again.
  if (isUsingPointer && target.matches("button") && (isLesson || !choice)) target.blur();
  const [line, entry] = ["data-line", "data-entry"].map((name) => target.closest(`[${name}]`)?.getAttribute(name));
  if (choice) act(() => guess(choice));
  else if (toggle) act(() => togglePane(toggle));
  else if (path && side) act(() => (side.pick = side.pick === Number(path) ? null : Number(path)));
  else if (line && getSelection()?.isCollapsed) act(() => goToLine(line));
  else if (entry && side?.containers[0].contains(target)) act(() => (side.call = side.call === Number(entry) ? null : Number(entry)));
  else if (target.id in BUTTONS) act(BUTTONS[target.id]);
  if (question && question !== openQuestion()) answeredAt = event.timeStamp;
});

document.addEventListener("input", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (target.id === "name") return changeScore({ name: target.value });
  if (isUsingPointer && target.matches("select")) target.blur();
  if (target.id === "timeline") act(() => jump(Number(target.value)));
  if (target.id === "contents") act(() => turnTo(Number(target.value)));
  if (target.id === "speed") act(() => changeSpeed(0));
});

window.addEventListener("hashchange", () => act(goToAddress));
window.addEventListener("resize", () => isSummaryOpen || act(fitStage));
find("#text").addEventListener("scroll", drawNextButton);

const speeds = [...new Set([0.5, 1, 2, 4, 8, 15, 30, 60, ...pages.map((each) => each.speed || 1)])].sort((a, b) => a - b);
find("#speed").append(...speeds.map((speed) => make("option", { value: speed }, `${speed}/s`)));
find("#contents").append(...pages.map(({ heading }, at) => make("option", { value: at }, `${at + 1}. ${heading}`)));
say(find("h1"), document.title);
document.body.className = isLesson ? "of-lesson" : "of-run";
goToAddress();
draw();
