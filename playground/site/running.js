// Turns the draft, or a file, into a run.
import { ADVICE } from "./advice.js";
import { ask, restart } from "./asking.js";
import { draft, edit } from "./draft.js";
import { Editor } from "./editor.js";
import { find, say } from "./elements.js";
import { prepare, record } from "./python.js";
import { showQuestion } from "./question.js";
import { clearResult, showRun } from "./result.js";

export const editor = new Editor(find("#editor"), (text) => {
  givenFile = null;
  edit(draft.kind === "program" ? { program: text } : { maze: text, mazeName: "your maze", answers: [] });
});

/** A recording or a picture, which is shown in place of the editor's maze. @typedef {{name: string, bytes: Uint8Array}} WholeFile */
/** @type {WholeFile | null} */
let givenFile = null;
/** Aborting this gives up the work that is under way. */
let work = new AbortController();
/** Aborting this stops a program, and keeps its steps. @type {AbortController | null} */
let program = null;

/** @param {WholeFile | null} file */
export const useFile = (file) => (givenFile = file);

/** @param {string} name @param {import("./engine.js").Reply} reply @param {boolean} takesFocus */
function show(name, reply, takesFocus) {
  editor.mark("error" in reply && !givenFile ? reply : {});
  if ("error" in reply) {
    clearResult("There is nothing to show.");
    say(reply.line ? `Line ${reply.line}: ${reply.error}` : reply.error, true);
  } else if ("question" in reply) {
    clearResult(null);
    say("");
    edit({ answers: draft.answers.slice(0, reply.question.taken) });
    showQuestion(reply.question, (answer) => {
      edit({ answers: [...draft.answers, answer] });
      run();
    });
  } else {
    showRun(name, reply, takesFocus && !ADVICE.get(reply.trouble)?.[1]);
    find("#search").replaceChildren(...reply.searches.map((search) => new Option(search, search, false, search === reply.search)));
    const [advice, box] = givenFile ? [`This is the file ${name}. Run shows what is in the editor again.`] : (ADVICE.get(reply.trouble) ?? []);
    say([advice, ...reply.notes.map((note) => `Note: ${note}.`)].filter(Boolean).join("\n"), Boolean(box));
    if (box) find("details").setAttribute("open", "");
    if (box) find(box).focus();
  }
}

/** @param {number} share */
const showProgress = (share) => Object.assign(find("#progress"), { hidden: share >= 1, value: share });

/** @param {AbortSignal} signal @returns {Promise<import("./engine.js").Reply>} */
async function runProgram(signal) {
  say("Loading Python…");
  await prepare(showProgress);
  signal.throwIfAborted();
  say("Running…");
  program = new AbortController();
  const ran = await record({ ...draft, name: draft.programName, fileName: draft.fileName || find("#fileName").placeholder }, AbortSignal.any([signal, program.signal]));
  signal.throwIfAborted();
  program = null;
  if ("error" in ran) return ran;
  say("Working out the steps…");
  return JSON.parse((await ask("show_facts", draft.programName, ran.facts, ran.status)) ?? "");
}

/** @param {string} name @returns {Promise<import("./engine.js").Reply>} */
async function runMaze(name) {
  const { maze, search, predict, answers } = draft;
  return JSON.parse((await ask("open", givenFile?.bytes ?? new TextEncoder().encode(maze), JSON.stringify({ name, search, predict, answers }))) ?? "");
}

/** Gives up the work that is under way. */
export function cancel() {
  if (!find("#stop").hidden) restart();
  work.abort();
  program = null;
  find("#stop").hidden = find("#progress").hidden = true;
  say("");
}

export const stop = () => (program ? program.abort() : cancel());

export async function run(takesFocus = true) {
  cancel();
  const { signal } = (work = new AbortController());
  const isProgram = draft.kind === "program" && !givenFile;
  const name = givenFile?.name ?? (isProgram ? draft.programName : draft.mazeName);
  find("#stop").hidden = false;
  const reply = await (isProgram ? runProgram(signal) : runMaze(name)).catch((error) => ({ error: `That could not be done. ${error.message}` }));
  if (signal.aborted) return;
  find("#stop").hidden = find("#progress").hidden = true;
  show(name, reply, takesFocus);
  // A failure shows at the next run, which prepares again.
  if (isProgram) prepare(() => {}).catch(() => {});
}
