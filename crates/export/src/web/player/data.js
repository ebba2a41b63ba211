// Unpacks the data that mazestep wrote: the pages, and what each step of a run changed.
import { find } from "./elements.js";

/** @typedef {[row: number, col: number]} Square */
/** @typedef {[name: string, detail: string, brief: string, state: string, isNew: boolean]} Entry */
/** @typedef {[parent: number, frame: number, label: string, short: string | null]} TreeNode */
/** @typedef {[node: number, state: string, ending: string | null]} Standing */
/**
 * What a square shows. A direction is counted in eighths of a turn from north.
 * @typedef {{state: string, text: string, note: string, lines: number[], arrow: number | null,
 *   hasSign: boolean, isDear: boolean, isHint: boolean}} Look
 */
/**
 * The facts about a run that are the same at every step.
 * @typedef {{source: string, name: string, rows: number, cols: number, block: number | null,
 *   isChequered: boolean, isNumbered: boolean, hasBoard: boolean,
 *   needsText: boolean, ends: [...Square, string][], legend: [look: number, name: string][],
 *   signs: [sign: string, meaning: string][], container: string, containerTitle: string,
 *   outlet: string, widths: [name: number, detail: number, brief: number], pathsTitle: string}} About
 */
/**
 * One step.
 * @typedef {{trials: [...Square, name: string, isTaken: boolean][], caption: string | null,
 *   focus: Square, held: number, entries: Entry[], lastEntries: Entry[],
 *   sentence: [state: string | null, heading: string | null, text: string] | null,
 *   result: string | null, visits: string, peak: string, pushes: string, pops: string,
 *   codeTitle: string, marked: (number | null)[], code: string[], variables: string[],
 *   output: string[], found: [count: string, first: string | null], paths: string[],
 *   current: number | null, node: Standing | null}} Frame
 */
/**
 * @template F
 * @typedef {{about: About, looks: Look[], nodes: TreeNode[], firstStandings: Standing[],
 *   frames: F[], changes: number[][], picks: number[][]}} RunOf
 */
/** @typedef {RunOf<Frame>} Run */
/**
 * @typedef {{name: string, isRight: boolean, reply: string, isPop: boolean,
 *   direction: number | null, square: Square | null}} Choice
 * @typedef {{step: number, prompt: string, answer: string, from: Square | null,
 *   rows: (Entry | number)[] | null, choices: Choice[]}} Question
 */
/**
 * @template Q
 * @typedef {{heading: string, html: string, runs: number[], first: number, last: number,
 *   step: number, until: number, panes: string[], speed: number, questions: Q[], notes: string[],
 *   result: string | null}} PageOf
 */
/** @typedef {PageOf<Question>} Page */

/** @type {{patterns: string[][], runs: RunOf<string>[], pages: PageOf<string>[]}} */
const data = JSON.parse(find("#data").textContent ?? "");

/** `7 2 4` is pattern 7, with 2 and 4 in its gaps. @param {string} packed */
function unpack(packed) {
  const numbers = packed.split(" ");
  const pieces = data.patterns[Number(numbers[0])];
  return JSON.parse(pieces.reduce((text, piece, gap) => text + numbers[gap] + piece));
}

/** @param {unknown[]} old @param {([from: number, count: number] | {row: unknown})[]} edits */
const edited = (old, edits) => edits.flatMap((edit) => ("row" in edit ? [edit.row] : old.slice(edit[0], edit[0] + edit[1])));

/** @param {string[]} packedFrames */
function unpackFrames(packedFrames) {
  /** @type {Record<string, any>} */
  const fields = { entries: [], lastEntries: [], code: [], variables: [], output: [], paths: [], node: null };
  return packedFrames.map((packed) => {
    for (const [name, value] of packed.split(",").filter(Boolean).map(unpack)) {
      fields[name] = value?.edits ? edited(fields[name], value.edits) : value;
    }
    return /** @type {Frame} */ ({ ...fields });
  });
}

/** @type {Run[]} */
const unpackedRuns = [];

/** @param {number} number */
export function runNumbered(number) {
  const run = data.runs[number];
  return (unpackedRuns[number] = unpackedRuns[number] ?? { ...run, frames: unpackFrames(run.frames) });
}

/** Gives each changed square its look. @param {number[]} looks @param {number[]} changes */
export function applyChanges(looks, changes) {
  for (let at = 0, square = 0; at < changes.length; at += 2) looks[(square += changes[at])] = changes[at + 1];
  return looks;
}

/** @type {Page[]} */
export const pages = data.pages.map((page) => ({ ...page, questions: page.questions.map(unpack) }));

/** A single run is not a lesson: it has no text and only one page. */
export const isLesson = pages.length > 1 || Boolean(pages[0].heading || pages[0].html);
