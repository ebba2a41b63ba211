// Handles the keys, the mouse and touch, and starts the page.
import { isLesson, pages } from "./data.js";
import { find, findAll, make, say } from "./elements.js";
import { backward, changeSpeed, closeSummary, draw, drawNextButton, forward, goToAddress, guess, isSummaryOpen, jump } from "./player.js";
import { openQuestion, openSummary, page, playOrPause, reveal, step, stepFreely, tryAgain, turnTo } from "./player.js";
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

/** @param {number} factor */
const zoomBoards = (factor) => sides.forEach((side) => side.board.zoom(factor));

/** @type {Record<string, () => void>} */
const BUTTONS = {
  next: forward,
  previous: backward,
  step: () => jump(step + 1),
  back: () => jump(step - 1),
  play: playOrPause,
  closer: () => zoomBoards(1.5),
  further: () => zoomBoards(1 / 1.5),
  reveal,
  finish: openSummary,
  continue: closeSummary,
  again: tryAgain,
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
    : { ArrowRight: BUTTONS.step, ArrowLeft: BUTTONS.back }),
  l: BUTTONS.step,
  h: BUTTONS.back,
  " ": playOrPause,
  Home: () => jump(page.first),
  End: () => jump(page.last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  z: BUTTONS.closer,
  Z: BUTTONS.further,
  Escape: () => page.questions.length > 0 && openSummary(),
  c: () => togglePane("code"),
  t: () => togglePane("tree"),
  n: () => togglePane("counters"),
};

/** Runs an action, draws the result, and keeps the focus in the quiz. @param {() => void} action */
function act(action) {
  const [question, wasSummaryOpen] = [openQuestion(), isSummaryOpen];
  action();
  draw();
  if (isSummaryOpen || (question === openQuestion() && !wasSummaryOpen) || find("#choices").contains(document.activeElement)) return;
  if (!document.activeElement?.matches("nav *")) find(openQuestion() ? "#choices button" : "#sides").focus({ preventScroll: true });
}

/**
 * An arrow key answers "which way?". In other questions, it moves among the choices.
 * @param {KeyboardEvent} event
 */
function questionKey({ key, repeat }) {
  const question = openQuestion();
  const choice = question?.choices.find(({ name, direction, isPop }) => key === name || ARROWS[key] === direction || (isPop && ["p", "Backspace"].includes(key)));
  if (choice) return () => repeat || guess(choice);
  if (!question || !(key in ARROWS)) return null;
  const buttons = findAll("#choices button");
  const at = buttons.findIndex((button) => button === document.activeElement);
  const next = key === "ArrowRight" || key === "ArrowDown" ? at + 1 : Math.max(at, 0) - 1;
  return () => buttons[(next + buttons.length) % buttons.length].focus();
}

document.addEventListener("keydown", (event) => {
  const [{ key }, target] = [event, /** @type {Element} */ (event.target)];
  isUsingPointer = false;
  if (isSummaryOpen && key === "Escape") return act(closeSummary);
  if (event.repeat && target.matches("[data-choice]") && (key === "Enter" || key === " ")) return event.preventDefault();
  const isItsOwn = key === " " ? target.matches("button") : key in ARROWS && target.matches("select, input");
  const action = questionKey(event) ?? KEYS[key];
  if (!action || isItsOwn || isSummaryOpen || event.ctrlKey || event.metaKey || event.altKey) return;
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

document.addEventListener("pointerdown", () => (isUsingPointer = true));

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const [{ toggle, path }, choice, question] = [target.dataset, clickedChoice(target), openQuestion()];
  const side = sides.find(({ root }) => root.contains(target));
  if (isUsingPointer && event.timeStamp - answeredAt < DOUBLE_TAP && !target.closest("nav")) return;
  // Remove the focus after a click, so that Space plays and does not press the button again.
  if (isUsingPointer && target.matches("button") && !choice) target.blur();
  if (choice) act(() => guess(choice));
  else if (toggle) act(() => togglePane(toggle));
  else if (path && side) act(() => (side.pick = side.pick === Number(path) ? null : Number(path)));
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
