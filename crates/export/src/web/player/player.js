// The current page and step, and all the ways to move to another.
import { keepPlace, placeInAddress } from "./address.js";
import { isLesson, pages } from "./data.js";
import { clamp, fill, find, findAll, make, say } from "./elements.js";
import { changeScore, drawSummary, firstTryAt, recordTry, score, tally } from "./quiz.js";
import { chosenPanes, drawStage, fitStage, setStage, sides } from "./stage.js";
import { Timeline } from "./timeline.js";
import { quotations, showWords, shownAnswers } from "./words.js";

export let page = pages[0];
export let timeline = new Timeline(page);
/** The frame that is shown. */
let now = 0;
export let isSummaryOpen = false;
/** The number of the open question. It is past the last one when none is open. */
let asked = Infinity;
let animation = 0;
let hasTurnedPage = false;

/** @returns {import("./data.js").Question | undefined} */
export const openQuestion = () => page.questions[asked];
const hiddenAnswer = () => quotations().find((each) => each.hidden);
const hasMoreText = (text = find("#text")) => text.scrollTop + text.clientHeight < text.scrollHeight - 12;
const stepNow = () => timeline.steps[now];
/** The last frame that the Next button goes to. */
const endOfPage = () => (page.questions.length > 0 ? timeline.frameOf(page.until) : timeline.endOf(page.until));
const isLastPage = () => page === pages[pages.length - 1];

function drawQuiz() {
  const [question, { right, answered }] = [openQuestion(), tally()];
  find("#quiz").hidden = !question;
  find("#transport").hidden = Boolean(question) || sides.length === 0;
  find("#finish").hidden = page.questions.length === 0;
  say(find("#finish"), `Score: ${right} of ${answered}`);
  say(find("#prompt"), question ? `Question ${asked + 1} of ${page.questions.length}. ${question.prompt}` : "");
  find("#keys").dataset.asks = question?.from ? "move" : "choice";
  say(find("#pop"), question?.choices.find((choice) => choice.isPop)?.name ?? "");
  find("#for-pop").hidden = !find("#pop").textContent;
  const button = (/** @type {{name: string}} */ { name }, /** @type {number} */ at) => make("button", { type: "button", class: "main", "data-choice": at }, name);
  fill(find("#choices"), question?.choices.map(({ name }) => name), () => question?.choices.map(button) ?? []);
}

export function drawNextButton() {
  const isAtEnd = isLastPage() && now >= endOfPage() && !hasMoreText() && !hiddenAnswer();
  say(find("#next"), hasMoreText() ? "More" : hiddenAnswer() || openQuestion() ? "Answer" : "Next");
  find("#next").disabled = isSummaryOpen || (isAtEnd && Object.keys(score.tries).length === 0);
}

export function draw() {
  const step = stepNow();
  find("#summary").hidden = !isSummaryOpen;
  find("#lesson").hidden = isSummaryOpen;
  find("footer").hidden = isSummaryOpen || sides.length === 0;
  find("#previous").disabled = find("#contents").disabled = isSummaryOpen;
  drawQuiz();
  say(find("#clock"), `step ${step} / ${page.last}`);
  say(find("#play"), animation ? "Pause" : "Play");
  Object.assign(find("#timeline"), { min: page.first, max: page.last, value: step });
  if (!isSummaryOpen) drawStage(now, (step === page.last && page.result) || "", openQuestion());
  drawNextButton();
  keepPlace({ page: pages.indexOf(page), step, more: now - timeline.frameOf(step), answers: shownAnswers().length, panes: chosenPanes }, hasTurnedPage);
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

/** @param {number} frame */
function show(frame) {
  pause();
  if (openQuestion()) return;
  now = frame;
  tell("");
}

/** @param {number} step */
export const jump = (step) => show(timeline.frameOf(step));

/** @param {1 | -1} way */
export const move = (way, isByLine = false) => show(timeline.next(now, way, isByLine));

export function goToHint() {
  const { stops } = timeline;
  show(stops[(stops.indexOf(now) + 1) % stops.length] ?? now);
}

/** Goes to the next time that a line ran, or else to the first time. @param {string} place */
export function goToLine(place) {
  const times = sides[0].run.frames.flatMap(({ running }, at) => (String(running) === place ? [at] : []));
  show(times.find((at) => at > now) ?? times[0] ?? now);
  if (times.length === 0) tell("The search on this page never runs that line.");
}

/** Playing follows the clock, so a slow device skips steps and keeps the speed. */
function play() {
  jump(stepNow() === page.last ? page.first : stepNow());
  if (openQuestion() || sides.length === 0) return;
  const [from, began, speed] = [stepNow(), performance.now(), Number(find("#speed").value)];
  const tick = () => {
    const to = Math.min(page.last, from + Math.round(((performance.now() - began) * speed) / 1000));
    animation = to < page.last ? requestAnimationFrame(tick) : 0;
    if (to === stepNow()) return;
    now = timeline.frameOf(to);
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

/** @param {import("./address.js").Address} address */
function openPage({ page: number, step, more, answers, panes }) {
  pause();
  page = pages[number];
  timeline = new Timeline(page);
  [now, isSummaryOpen] = [timeline.frameOf(step ?? page.step, more), false];
  find("#contents").value = String(number);
  find("#speed").value = String(page.speed);
  find("#lines").hidden = find("#for-lines").hidden = !timeline.kinds.includes("line");
  showWords(page, answers);
  setStage(page, panes);
  say(find("#hint"), (timeline.stops.length > 0 && sides[0].run.about.program?.lead) || "");
  const next = page.questions.findIndex((question) => question.step >= stepNow());
  asked = Infinity;
  if (next >= 0 && !score.isStepping) ask(next);
  tell("");
  draw();
  fitStage();
  draw();
}

/** @param {number} number */
export function turnTo(number, isFromBehind = false) {
  changeScore({ isStepping: false });
  hasTurnedPage = true;
  openPage({ page: number, step: isFromBehind ? pages[number].until : null, more: 0, answers: isFromBehind ? Infinity : 0, panes: null });
  if (isFromBehind) show(endOfPage());
}

export const goToAddress = () => openPage(placeInAddress());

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
  else if (now < endOfPage()) move(1, page.isByLine);
  else if (!isLastPage()) turnTo(pages.indexOf(page) + 1);
  else if (Object.keys(score.tries).length > 0) openSummary();
}

export function backward() {
  pause();
  tell("");
  const [text, shown] = [find("#text"), shownAnswers().pop()];
  const earlier = Math.min(asked, page.questions.length) - 1;
  const isAsking = page.questions.length > 0 && !score.isStepping;
  if (isAsking && earlier >= 0) ask(earlier);
  else if (!isAsking && Math.min(now, endOfPage()) > timeline.frameOf(page.step)) show(Math.min(timeline.next(now, -1, page.isByLine), endOfPage()));
  else if (shown) shown.hidden = true;
  else if (text.scrollTop > 0) text.scrollTop -= text.clientHeight * 0.8;
  else if (page !== pages[0]) turnTo(pages.indexOf(page) - 1, true);
  else move(-1);
}

// Predicting

/** @param {number} number */
function ask(number) {
  asked = number;
  now = timeline.frameOf(openQuestion()?.step ?? page.until);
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
  find("#sure").hidden = true;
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
  find("#sure").hidden = Object.keys(score.tries).length === 0;
  if (find("#sure").hidden) eraseScore();
}

export function eraseScore() {
  changeScore({ tries: {} });
  turnTo(pages.findIndex((each) => each.questions.length > 0));
}

export function stepFreely() {
  changeScore({ isStepping: true });
  [isSummaryOpen, asked] = [false, Infinity];
  tell("");
}
