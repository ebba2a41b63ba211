// Plays recorded frames. It holds no search: a number in a frame is a piece of ready, escaped markup.

/** @typedef {[name: number, isRight: boolean, reply: number, key: string, square: number | null]} Choice */
/** @typedef {{prompt: number, answer: number, from: number | null, choices: Choice[]}} Question */
/**
 * @typedef {object} Frame
 * @property {[square: number, piece: number][]} changes
 * @property {number} sentence
 * @property {number} title
 * @property {number} caption
 * @property {number[]} entries
 * @property {number[]} unranked The entries, in an order that gives no answer away.
 * @property {number[]} trials
 * @property {number} code
 * @property {number[]} tree
 * @property {[number, number]} treeSize
 * @property {string} counts
 * @property {Question[]} questions
 */
/** @typedef {{name: string, rows: number, cols: number, side: number, entry: number, rulers: string, legend: string, container: string, frames: Frame[]}} Recording */
/** @typedef {{heading: string, text: string, runs: number[], first: number, last: number, step: number, until: number, panes: string[], speed: number, asks: boolean, result: string}} Page */
/** @typedef {{run: Recording, root: Element, drawn: number[]}} Side */

/** @param {string} selector @param {ParentNode} root */
const find = (selector, root = document) => /** @type {HTMLInputElement} */ (root.querySelector(selector));

/** @type {{pieces: string[], runs: Recording[], pages: Page[]}} */
const { pieces, runs, pages } = JSON.parse(find("#data").textContent ?? "");
for (const { frames } of runs) {
  frames.forEach((frame, index) => (frames[index] = { ...frames[index - 1], ...frame }));
}

const PANES = ["code", "tree", "counters"];
const SPEEDS = [...new Set([0.5, 1, 2, 4, 8, 15, 30, 60, ...pages.map((each) => each.speed)])].sort((a, b) => a - b);

let page = pages[0];
/** @type {Side[]} */
let sides = [];
let step = 0;
let timer = 0;
let isAsking = false;
/** The question that is open, of those at this step. */
let turn = 0;
/** Only the first try at a question counts. */
const tried = new Set();
let right = 0;
/** @type {string[]} */
const misses = [];

// Drawing

/** @param {number[]} numbers */
const joined = (numbers) => numbers.map((number) => pieces[number]).join("");
/** @param {Recording} run In a race, the shorter run stays at its end. */
const position = (run, at = step) => Math.min(at - page.first, run.frames.length - 1);
const questionsAt = (at = step) => sides[0].run.frames[position(sides[0].run, at)].questions;
const question = () => (isAsking && step < page.until ? questionsAt()[turn] : undefined);
const quotations = () => [...document.querySelectorAll("blockquote")];

/** A screen reader speaks whatever is replaced. @param {Element} element @param {string} markup */
function put(element, markup) {
  if (element.getAttribute("data-shown") === markup) return;
  element.setAttribute("data-shown", markup);
  element.innerHTML = markup;
}

/** @param {Recording} run @param {number} square */
const corner = (run, square) => `translate(${(square % run.cols) * run.side} ${Math.floor(square / run.cols) * run.side})`;

/** @param {Recording} run @returns {Side} */
function addSide(run) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#side"));
  const root = find("#sides").appendChild(document.importNode(template.content.children[0], true));
  const squares = Array.from({ length: run.rows * run.cols }, (_, at) => `<g data-square="${at}" transform="${corner(run, at)}"></g>`);
  find(".board", root).setAttribute("viewBox", `-28 -28 ${run.cols * run.side + 44} ${run.rows * run.side + 40}`);
  find(".container", root).className = `container ${run.container}`;
  find(".container", root).style.setProperty("--entry", `${run.entry}ch`);
  find(".squares", root).innerHTML = squares.join("");
  find(".rulers", root).innerHTML = run.rulers;
  find(".legend", root).innerHTML = run.legend;
  find(".name", root).innerHTML = run.name;
  return { run, root, drawn: [] };
}

/** @param {Side} side */
function drawSide({ run, root, drawn }) {
  const frame = run.frames[position(run)];
  const faces = new Map(run.frames.slice(0, position(run) + 1).flatMap((each) => each.changes));
  const squares = find(".squares", root).children;
  for (const [square, piece] of faces) {
    if (drawn[square] !== piece) squares[square].innerHTML = pieces[(drawn[square] = piece)];
  }
  const from = question()?.from ?? null;
  const asked = from === null ? "" : `<rect class="asked" width="${run.side}" height="${run.side}" transform="${corner(run, from)}"/>`;
  find(".trials", root).innerHTML = question() ? asked : joined(frame.trials);
  find(".caption", root).innerHTML = pieces[frame.caption];
  find(".container h3", root).innerHTML = pieces[frame.title];
  find(".container ol", root).innerHTML = joined(question() ? frame.unranked : frame.entries);
  find(".code", root).innerHTML = pieces[frame.code];
  find(".counters", root).textContent = frame.counts;
  const [tree, [width, height]] = [find(".tree svg", root), frame.treeSize];
  tree.setAttribute("viewBox", `0 0 ${width} ${height}`);
  tree.setAttribute("width", String(width * 0.8));
  tree.innerHTML = joined(frame.tree);
  for (const pane of PANES) find(`.${pane}`, root).hidden = !find(`#${pane}`).checked;
}

function draw() {
  sides.forEach(drawSide);
  const sentences = sides.map(({ run }) => pieces[run.frames[position(run)].sentence]);
  if (step === page.last && page.result) sentences.push(`<strong>${page.result}</strong>`);
  // The sentence may say what comes next.
  const open = question();
  find("#sentences").hidden = Boolean(open);
  put(find("#sentences"), open ? "" : sentences.map((sentence) => `<p>${sentence}</p>`).join(""));
  const buttons = (open?.choices ?? []).map(([name], at) => (pieces[name] ? `<button type="button" class="main" data-choice="${at}">${pieces[name]}</button>` : ""));
  put(find("#prompt"), open ? pieces[open.prompt] : "");
  put(find("#choices"), buttons.join(""));
  find("#quiz").hidden = !isAsking;
  find("#reveal").hidden = !open;
  find("#transport").hidden = Boolean(open);
  find("#tally").textContent = `${right} of ${right + misses.length} right`;
  find("#clock").textContent = `step ${step} / ${page.last}`;
  Object.assign(find("#timeline"), { min: page.first, max: page.last, value: step });
  find("#play").textContent = timer ? "Pause" : "Play";
  find("#next").textContent = quotations().some((each) => each.hidden) ? "Answer" : "Next";
}

// Moving

/** @param {number} to */
function go(to) {
  if (!question()) isAsking = false;
  step = Math.max(page.first, Math.min(page.last, to));
  turn = 0;
  skipToQuestion();
  if (step === page.last) pause();
}

function skipToQuestion() {
  while (isAsking && step < page.until && !question()) step += 1;
}

function pause() {
  clearInterval(timer);
  timer = 0;
}

/** @param {number} to */
function jump(to) {
  pause();
  if (!question()) go(to);
}

function play() {
  pause();
  if (question()) return;
  if (step === page.last) go(page.first);
  timer = window.setInterval(() => {
    go(step + 1);
    draw();
  }, 1000 / Number(find("#speed").value));
}

/** @param {number} rungs */
function changeSpeed(rungs) {
  const speed = SPEEDS[SPEEDS.indexOf(Number(find("#speed").value)) + rungs];
  if (speed) find("#speed").value = String(speed);
  if (timer) play();
}

/** @param {number} index @param {boolean} isAtEnd */
function openPage(index, isAtEnd = false) {
  pause();
  page = pages[index];
  find("#contents").value = String(index);
  find("#text").hidden = !page.heading && !page.text;
  find("#text").innerHTML = `<h2>${page.heading}</h2>${page.text}`;
  quotations().forEach((each) => (each.hidden = !isAtEnd));
  find("#sides").replaceChildren();
  sides = page.runs.map((run) => addSide(runs[run]));
  for (const pane of PANES) find(`#${pane}`).checked = page.panes.includes(pane);
  find("#speed").value = String(page.speed);
  tell("");
  [isAsking, turn, step] = [page.asks, 0, isAtEnd ? page.until : page.step];
  skipToQuestion();
  showSummary(false);
}

/** Reveals the next quotation, or else takes a step, or else turns the page. */
function forward() {
  pause();
  const hidden = quotations().find((each) => each.hidden);
  if (hidden) hidden.hidden = false;
  else if (question()) reveal();
  else if (step < page.until) go(step + 1);
  else if (page !== pages.at(-1)) openPage(pages.indexOf(page) + 1);
  else if (tried.size > 0) showSummary(true);
}

function backward() {
  pause();
  const shown = quotations().findLast((each) => !each.hidden);
  let earlier = Math.min(step - 1, page.until);
  while (isAsking && earlier >= page.step && questionsAt(earlier).length === 0) earlier -= 1;
  if (earlier >= page.step) [step, turn] = [earlier, 0];
  else if (shown) shown.hidden = true;
  else if (page !== pages[0]) openPage(pages.indexOf(page) - 1, true);
  else jump(step - 1);
  tell("");
}

// Predicting

/** @param {string} markup */
function tell(markup, isWrong = false) {
  find("#feedback").innerHTML = markup;
  find("#feedback").className = isWrong ? "wrong" : "";
}

/** Says whether the open question is tried for the first time. */
function isFirstTry() {
  const before = tried.size;
  return tried.add(`${pages.indexOf(page)} ${step} ${turn}`).size > before;
}

function goOn() {
  if (turn + 1 < questionsAt().length) turn += 1;
  else go(step + 1);
  if (!question() && pages.length === 1) showSummary(true);
}

/** @param {Choice | undefined} choice */
function guess(choice) {
  const open = question();
  if (!open || !choice) return;
  const [, isRight, reply] = choice;
  const counts = isFirstTry();
  if (isRight) {
    right += Number(counts);
    tell(`Your last answer was right.${pieces[reply]}`);
    return goOn();
  }
  if (counts) misses.push(`${pages.length > 1 ? `${page.heading}, step` : "Step"} ${step}. ${pieces[open.prompt]} <em>Not so: ${pieces[reply]}</em>`);
  tell(`No: ${pieces[reply]} Try again.`, true);
}

function reveal() {
  const open = question();
  if (!open) return;
  isFirstTry();
  tell(`The last answer was ${pieces[open.answer]}.`);
  goOn();
}

/** @param {boolean} isShown */
function showSummary(isShown) {
  find("#summary").hidden = !isShown;
  find("#main").hidden = find("#footer").hidden = isShown;
  const shown = tried.size - right - misses.length;
  find("#score").textContent = `${right} of ${right + misses.length} right at the first try.${shown ? ` Answers shown, and not scored: ${shown}.` : ""}`;
  find("#misses").innerHTML = misses.map((miss) => `<li>${miss}</li>`).join("");
  if (isShown) find("#close").focus();
}

async function copySummary() {
  const lines = [document.title, `Name: ${find("#name").value}`, find("#score").innerText, find("#misses").innerText];
  try {
    await navigator.clipboard.writeText(lines.join("\n"));
    find("#copied").textContent = "Copied.";
  } catch {
    find("#copied").textContent = "The browser would not copy it. Select the text, or print it.";
  }
}

// Keys, mouse and touch

/** @type {Record<string, () => void>} */
const BUTTONS = {
  next: forward,
  previous: backward,
  step: () => jump(step + 1),
  back: () => jump(step - 1),
  play: () => (timer ? pause() : play()),
  reveal,
  finish: () => showSummary(true),
  close: () => {
    isAsking = false;
    showSummary(false);
  },
  print: () => window.print(),
  copy: copySummary,
};

/** @type {Record<string, () => void>} */
const KEYS = {
  PageDown: forward,
  PageUp: backward,
  ArrowRight: BUTTONS.step,
  ArrowLeft: BUTTONS.back,
  " ": BUTTONS.play,
  Home: () => jump(page.first),
  End: () => jump(page.last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  Escape: () => showSummary(isAsking),
  c: () => find("#code").click(),
  t: () => find("#tree").click(),
  n: () => find("#counters").click(),
};

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isItsOwn = event.key === " " ? target.matches("button, input, select") : target.matches("select") && event.key.startsWith("Arrow");
  if (isItsOwn || event.ctrlKey || event.metaKey || event.altKey || !find("#summary").hidden) return;
  const choice = question()?.choices.find(([name, , , key]) => event.key === key || event.key === pieces[name]);
  if (!choice && !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  if (choice) guess(choice);
  else KEYS[event.key]();
  draw();
});

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const square = target.closest("[data-square]")?.getAttribute("data-square");
  const choices = question()?.choices ?? [];
  // Of several entries on one square, it is the right one if any is.
  const here = choices.filter((choice) => String(choice[4]) === square);
  if (target.dataset.choice) guess(choices[Number(target.dataset.choice)]);
  else if (square) guess(here.find(([, isRight]) => isRight) ?? here[0]);
  else if (Object.hasOwn(BUTTONS, target.id)) BUTTONS[target.id]();
  // After a click with the mouse, Space plays and does not press that button again.
  if (event.detail > 0 && target.matches("button")) target.blur();
  draw();
});

document.addEventListener("input", (event) => {
  const { id, value } = /** @type {HTMLInputElement} */ (event.target);
  if (id === "timeline") jump(Number(value));
  if (id === "contents") openPage(Number(value));
  if (id === "speed") changeSpeed(0);
  draw();
});

let touchedAt = 0;
find("#sides").addEventListener("touchstart", (event) => (touchedAt = event.touches[0].clientX), { passive: true });
find("#sides").addEventListener("touchend", (event) => {
  const swiped = touchedAt - event.changedTouches[0].clientX;
  if (Math.abs(swiped) < 50 || !(/** @type {Element} */ (event.target).closest(".board"))) return;
  jump(step + Math.sign(swiped));
  draw();
});

find("#title").textContent = document.title;
find("#pages").hidden = pages.length === 1 && !page.text;
find("#contents").innerHTML = pages.map(({ heading }, index) => `<option value="${index}">${index + 1}. ${heading}</option>`).join("");
find("#speed").innerHTML = SPEEDS.map((speed) => `<option value="${speed}">${speed}/s</option>`).join("");
openPage(0);
draw();
