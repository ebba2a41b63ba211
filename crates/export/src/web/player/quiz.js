// The score of the predictions, and its summary. Only the first try at a question counts.
import { isLesson, pages, runNumbered } from "./data.js";
import { find, make, say } from "./elements.js";

/** @typedef {import("./data.js").Question} Question */
/** @typedef {{isRight: boolean, name: string, reply: string} | "shown"} FirstTry */

const allQuestions = pages.flatMap((page) => page.questions);
/** The checksum makes the score start again if the file is rewritten with other questions. */
const checksum = Array.from(JSON.stringify(allQuestions)).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
const STORAGE_KEY = `mazestep ${location.pathname} ${checksum}`;

/** @type {{name: string, tries: Record<number, FirstTry>, isStepping: boolean}} */
export const score = { name: "", tries: {}, isStepping: false };

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // A course site's frame may block storage. The score then lasts until the page is reloaded.
  }
}
withStorage((storage) => Object.assign(score, JSON.parse(storage.getItem(STORAGE_KEY) ?? "{}")));

/** @param {Partial<typeof score>} change */
export function changeScore(change) {
  Object.assign(score, change);
  withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(score)));
}

/** @param {Question} question @param {FirstTry} attempt */
export const recordTry = (question, attempt) => changeScore({ tries: { [allQuestions.indexOf(question)]: attempt, ...score.tries } });

/** @param {Question} question @returns {FirstTry | undefined} */
export const firstTryAt = (question) => score.tries[allQuestions.indexOf(question)];

export function tally() {
  const tries = Object.values(score.tries);
  const answers = tries.flatMap((each) => (each === "shown" ? [] : [each]));
  return { answered: answers.length, right: answers.filter((each) => each.isRight).length, shown: tries.length - answers.length };
}

export function drawSummary() {
  const { answered, right, shown } = tally();
  const asking = pages.filter((page) => page.questions.length > 0);
  const searches = new Set(asking.map((page) => runNumbered(page.runs[0]).about).map(({ name, source }) => `${name} on ${source}`));
  say(find("#searches"), `${searches.size > 1 ? "Searches" : "Search"}: ${[...searches].join("; ")}.`);
  const unscored = shown ? ` Answers shown, and not scored: ${shown}.` : "";
  say(find("#score"), `You answered ${answered} of ${allQuestions.length} questions. ${right} of ${answered} right at the first try.${unscored}`);
  const misses = asking.flatMap(({ heading, questions }) =>
    questions.flatMap((question, at) => {
      const attempt = firstTryAt(question);
      if (!attempt || attempt === "shown" || attempt.isRight) return [];
      const where = `${isLesson ? `${heading}, question` : "Question"} ${at + 1}. ${question.prompt}`;
      return [make("li", {}, `${where} You chose ${attempt.name}. ${attempt.reply.replace(/^./, (letter) => letter.toUpperCase())} `, make("b", {}, `The right answer is ${question.answer}.`))];
    }),
  );
  find("#misses").replaceChildren(...misses);
  find("#name").value = score.name;
  say(find("#copied"), "");
}

export async function copySummary() {
  const lines = [document.title, `Name: ${score.name}`, ...["#searches", "#score", "#misses"].map((part) => find(part).innerText)];
  try {
    await navigator.clipboard.writeText(lines.join("\n"));
    say(find("#copied"), "Copied.");
  } catch {
    say(find("#copied"), "The browser would not copy it. Select the text, or print it.");
  }
}
