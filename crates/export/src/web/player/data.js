// Unpacks the data that mazestep wrote: the pages, and what each step of a run changed.
import { find } from "./elements.js";

/** @typedef {[row: number, col: number]} Square */
/** @typedef {[name: string, detail: string, brief: string, state: string, isNew: boolean]} Entry */
/** @typedef {[parent: number, frame: number, label: string, short: string | null, earlier: [until: number, label: string, short: string] | null]} TreeNode */
/** @typedef {[file: number, line: number]} Place */
/** @typedef {{title: string, kind: string, outlet: string, widths: [name: number, detail: number, brief: number]}} Shape */
/** What a container holds: its first entries, and the last of a long queue. @typedef {{held: number, first: Entry[], last: Entry[]}} Contents */
/** @typedef {[node: number, state: string, ending: string | null]} Standing */
/**
 * What a square shows. A direction is counted in eighths of a turn from north.
 * @typedef {{state: string, text: string, note: string, lines: number[], arrow: number | null,
 *   hasSign: boolean, isDear: boolean, isHint: boolean}} Look
 */
/**
 * The facts about a run that are the same at every step.
 * @typedef {{source: string, name: string, rows: number, cols: number, block: number | null,
 *   isChequered: boolean, isNumbered: boolean, hasBoard: boolean, hasTree: boolean,
 *   needsText: boolean, ends: [...Square, string][], legend: [look: number, name: string][],
 *   signs: [sign: string, meaning: string][], containers: Shape[], pathsTitle: string,
 *   sources: {title: string, lines: string[], runs: number[][]}[],
 *   program: {marksCode: boolean, firstPlace: Place, lead: string} | null}} About
 */
/**
 * A step, a line of a program, or a return after the last step.
 * @typedef {{trials: [...Square, name: string, isTaken: boolean][], caption: string | null,
 *   kind: "step" | "line" | "return", focus: Square, contents: Contents[],
 *   sentence: [state: string | null, heading: string | null, text: string] | null,
 *   result: string | null, visits: string, peak: string, pushes: string, pops: string,
 *   running: Place | null, waiting: Place | null, function: string | null, variables: string[],
 *   calls: [place: Place | null, variables: string[]][], stop: number | null,
 *   output: string, found: [count: string, first: string | null], paths: string[],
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
 * @typedef {{heading: string, html: string, runs: number[], first: number, last: number,
 *   step: number, until: number, isByLine: boolean, panes: string[], speed: number, questions: Question[], notes: string[],
 *   result: string | null}} Page
 */

/** @type {{pages: Omit<Page, "questions">[], steps: string}} */
const data = JSON.parse(find("#data").textContent ?? "");
if (typeof DecompressionStream === "undefined") document.body.textContent = "This page needs a browser from 2023 or later.";
const gzipped = new Blob([Uint8Array.from(atob(data.steps), (byte) => byte.charCodeAt(0))]);
/** @type {{runs: RunOf<Record<string, any>>[], questions: Record<number, Question[]>}} */
const steps = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).json();

/** @param {unknown[]} old @param {([from: number, count: number] | {row: unknown})[]} edits */
const edited = (old, edits) => edits.flatMap((edit) => ("row" in edit ? [edit.row] : old.slice(edit[0], edit[0] + edit[1])));

/** A stored frame holds only the fields that have changed. @param {RunOf<Record<string, any>>} run */
function unpackFrames({ frames, about }) {
  /** @type {Record<string, any>} */
  const fields = { variables: [], calls: [], output: "", paths: [], node: null, stop: null };
  return frames.map(({ printed = "", ...changed }) => {
    for (const [name, value] of Object.entries(changed)) {
      fields[name] = value?.edits ? edited(fields[name] ?? [], value.edits) : value;
    }
    fields.output += printed;
    const contents = about.containers.map((_, at) => ({ held: fields[`held${at}`] ?? 0, first: fields[`first${at}`] ?? [], last: fields[`last${at}`] ?? [] }));
    return /** @type {Frame} */ ({ ...fields, contents });
  });
}

/** @type {Run[]} */
const unpackedRuns = [];

/** @param {number} number */
export function runNumbered(number) {
  const run = steps.runs[number];
  return (unpackedRuns[number] = unpackedRuns[number] ?? { ...run, frames: unpackFrames(run) });
}

/** Gives each changed square its look. @param {number[]} looks @param {number[]} changes */
export function applyChanges(looks, changes) {
  for (let at = 0, square = 0; at < changes.length; at += 2) looks[(square += changes[at])] = changes[at + 1];
  return looks;
}

/** @type {Page[]} */
export const pages = data.pages.map((page, number) => ({ ...page, questions: steps.questions[number] ?? [] }));

/** A single run is not a lesson: it has no text and only one page. */
export const isLesson = pages.length > 1 || Boolean(pages[0].heading || pages[0].html);
