// The current page and step, and all the ways to move to another.
import { keepPlace, placeInAddress } from "./address.js";
import { isLesson, pages } from "./data.js";
import { clamp, fill, find, findAll, make, say } from "./elements.js";
import { changeScore, drawSummary, firstTryAt, recordTry, score, tally } from "./quiz.js";
import { drawStage, fitStage, quotations, setStage, sides } from "./stage.js";

export let page = pages[0];
export let step = 0;
export let isSummaryOpen = false;
/** The number of the open question. It is past the last one when none is open. */
let asked = Infinity;
let animation = 0;
let hasTurnedPage = false;

/** @returns {import("./data.js").Question | undefined} */
export const openQuestion = () => page.questions[asked];
const hiddenAnswer = () => quotations().find((each) => each.hidden);
const hasMoreText = (text = find("#text")) => text.scrollTop + text.clientHeight < text.scrollHeight - 12;
const isLastPage = () => page === pages[pages.length - 1];

function drawQuiz() {
  const [question, { right, answered }] = [openQuestion(), tally()];
  find("#quiz").hidden = !question;
  find("#transport").hidden = Boolean(question) || sides.length === 0;
  find("#finish").hidden = page.questions.length === 0;
  say(find("#finish"), `Score: ${right} of ${answered}`);
  say(find("#prompt"), question ? `Question ${asked + 1} of ${page.questions.length}. ${question.prompt}` : "");
  const button = (/** @type {{name: string}} */ { name }, /** @type {number} */ at) => make("button", { type: "button", class: "main", "data-choice": at }, name);
  fill(find("#choices"), question?.choices.map(({ name }) => name), () => question?.choices.map(button) ?? []);
}

export function drawNextButton() {
  const isAtEnd = isLastPage() && step >= page.until && !hasMoreText() && !hiddenAnswer();
  say(find("#next"), hasMoreText() ? "More" : hiddenAnswer() || openQuestion() ? "Answer" : "Next");
  find("#next").disabled = isSummaryOpen || (isAtEnd && Object.keys(score.tries).length === 0);
}

export function draw() {
  find("#summary").hidden = !isSummaryOpen;
  find("#lesson").hidden = isSummaryOpen;
  find("footer").hidden = isSummaryOpen || sides.length === 0;
  find("#previous").disabled = find("#contents").disabled = isSummaryOpen;
  drawQuiz();
  say(find("#clock"), `step ${step} / ${page.last}`);
  say(find("#play"), animation ? "Pause" : "Play");
  Object.assign(find("#timeline"), { min: page.first, max: page.last, value: step });
  if (!isSummaryOpen) drawStage(page, step, openQuestion());
  drawNextButton();
  keepPlace(pages.indexOf(page), step, hasTurnedPage);
  hasTurnedPage = false;
}

/** @param {string} text */
function tell(text, isWrong = false) {
  say(find("#feedback"), text);
  find("#feedback").className = isWrong ? "wrong" : "";
}

// Stepping

export function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
}

/** @param {number} to */
export function jump(to) {
  pause();
  if (openQuestion()) return;
  step = clamp(to, page.first, page.last);
  tell("");
}

/** Playing follows the clock, so a slow device skips steps and keeps the speed. */
function play() {
  jump(step === page.last ? page.first : step);
  if (openQuestion() || sides.length === 0) return;
  const [from, began, speed] = [step, performance.now(), Number(find("#speed").value)];
  const tick = () => {
    const to = Math.min(page.last, from + Math.round(((performance.now() - began) * speed) / 1000));
    animation = to < page.last ? requestAnimationFrame(tick) : 0;
    if (to === step) return;
    step = to;
    draw();
  };
  animation = requestAnimationFrame(tick);
}

export const playOrPause = () => (animation ? pause() : play());

/** @param {number} rungs */
export function changeSpeed(rungs) {
  const speeds = /** @type {HTMLSelectElement} */ (document.querySelector("#speed"));
  speeds.selectedIndex = clamp(speeds.selectedIndex + rungs, 0, speeds.length - 1);
  if (animation) play();
}

// Turning pages

/**
 * `at` is the step to open at, or null for the page's own step.
 * @param {number} number @param {number | null} at @param {boolean} isRead
 */
function openPage(number, at, isRead) {
  pause();
  page = pages[number];
  [step, isSummaryOpen] = [clamp(at ?? page.step, page.first, page.last), false];
  find("#contents").value = String(number);
  find("#speed").value = String(page.speed);
  setStage(page);
  quotations().forEach((each) => (each.hidden = !isRead));
  const next = page.questions.findIndex((question) => question.step >= step);
  asked = Infinity;
  if (next >= 0 && !score.isStepping) ask(next);
  tell("");
  draw();
  fitStage();
}

/** @param {number} number */
export function turnTo(number, isFromBehind = false) {
  changeScore({ isStepping: false });
  hasTurnedPage = true;
  openPage(number, isFromBehind ? pages[number].until : null, isFromBehind);
}

export function goToAddress() {
  const place = placeInAddress();
  const { step: own, questions } = pages[place.page];
  openPage(place.page, place.step, place.step !== null && place.step > Math.max(own, questions[0]?.step ?? 0));
}

/** The Next button shows the rest of the text, then each answer, each step and the next page. */
export function forward() {
  pause();
  const [text, answer] = [find("#text"), hiddenAnswer()];
  if (hasMoreText()) {
    text.scrollTop += text.clientHeight * 0.8;
  } else if (answer) {
    answer.hidden = false;
    text.scrollTop += answer.getBoundingClientRect().top - text.getBoundingClientRect().top;
  } else if (openQuestion()) reveal();
  else if (step < page.until) jump(step + 1);
  else if (!isLastPage()) turnTo(pages.indexOf(page) + 1);
  else if (Object.keys(score.tries).length > 0) openSummary();
}

export function backward() {
  pause();
  tell("");
  const shown = quotations().filter((each) => !each.hidden).pop();
  const earlier = Math.min(asked, page.questions.length) - 1;
  const isAsking = page.questions.length > 0 && !score.isStepping;
  if (isAsking && earlier >= 0) ask(earlier);
  else if (!isAsking && step > page.step && page.until > page.step) jump(Math.min(step - 1, page.until));
  else if (shown) shown.hidden = true;
  else if (page !== pages[0]) turnTo(pages.indexOf(page) - 1, true);
  else jump(step - 1);
}

// Predicting

/** @param {number} number */
function ask(number) {
  asked = number;
  step = openQuestion()?.step ?? page.until;
}

function askNext() {
  ask(asked + 1);
  if (!openQuestion() && !isLesson) openSummary();
}

/** @param {import("./data.js").Choice} choice */
export function guess({ name, isRight, reply }) {
  const question = openQuestion();
  if (!question) return;
  recordTry(question, { isRight, name, reply });
  tell(isRight ? `Right: ${name}. ${reply}` : `No: ${reply} Try again.`, !isRight);
  if (isRight) askNext();
}

export function reveal() {
  const question = openQuestion();
  if (!question) return;
  recordTry(question, "shown");
  tell(`The answer to question ${asked + 1} was ${question.answer}.`);
  askNext();
}

export function openSummary() {
  pause();
  isSummaryOpen = true;
  drawSummary();
  find("#explore").hidden = page.questions.length === 0;
  draw();
  findAll("#summary h2")[0].focus();
}

/** Goes back to the open question, or else to the first that has not been tried. */
export function closeSummary() {
  const untried = page.questions.findIndex((question) => !firstTryAt(question));
  isSummaryOpen = false;
  changeScore({ isStepping: false });
  if (!openQuestion() && untried >= 0) ask(untried);
}

export function tryAgain() {
  changeScore({ tries: {} });
  turnTo(pages.findIndex((each) => each.questions.length > 0));
}

export function stepFreely() {
  changeScore({ isStepping: true });
  [isSummaryOpen, asked] = [false, Infinity];
  tell("");
}
