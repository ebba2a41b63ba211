// A worker that runs mazestep itself, so that a large maze never freezes the page.
import load, * as engine from "../../target/playground/engine.js";

/**
 * @typedef {{topic: string, name: string, maze?: string, search?: string | null, program?: string, recording?: string}} Example
 * @typedef {{words: string, answers: string[], isAboutCell: boolean, rows: string[], taken: number, complaint: string | null}} Question
 * @typedef {{html: string, searches: string[], search: string | null, notes: string[], trouble: string | null, contents: string | null}} Shown
 * @typedef {{error: string, line?: number | null, column?: number | null}} Fault
 * @typedef {Shown | Fault | {question: Question}} Reply
 */

const loaded = load({ module_or_path: "engine_bg.wasm" });

self.onmessage = async ({ data: [name, ...values], ports: [port] }) => {
  try {
    await loaded;
    port.postMessage({ value: Reflect.get(engine, name)(...values) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
