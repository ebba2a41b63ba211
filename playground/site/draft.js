// What the user has written. The address holds it after its `#`, which a browser sends to no server.
import lz from "lz-string";

const BLANK = {
  kind: "maze",
  /** The name of the example or file that the maze came from, and the same for the program. */
  mazeName: "classic",
  programName: "program.py",
  maze: "",
  search: "",
  predict: false,
  /** @type {(number | number[])[]} */
  answers: [],
  program: "",
  input: "",
  fileName: "",
  fileText: "",
  call: "",
};
/** @typedef {typeof BLANK} Draft */

/** Safari refuses to change the address very often, and no browser takes a very long one. */
const [PAUSE, LONGEST_ADDRESS] = [400, 100_000];
const STORAGE_KEY = `mazestep draft ${location.pathname}`;

export const draft = { ...BLANK };
let waiting = 0;

/** The tab's storage holds what is too new or too long for the address. */
function store() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([location.hash, draft]));
  } catch {
    // A course site's frame may block storage. The address still holds the draft.
  }
}

function stored() {
  try {
    const [hash, fields] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
    return hash === location.hash ? fields : null;
  } catch {
    return null;
  }
}

/** Returns whether the draft fits into the address. @param {"pushState" | "replaceState"} change */
export function writeAddress(change = "replaceState") {
  clearTimeout(waiting);
  const hash = `#${lz.compressToEncodedURIComponent(JSON.stringify(draft))}`;
  history[change](null, "", hash.length > LONGEST_ADDRESS ? "#too-long" : hash);
  store();
  return hash.length <= LONGEST_ADDRESS;
}

/** @param {Partial<Draft>} fields */
export function edit(fields) {
  Object.assign(draft, fields);
  store();
  clearTimeout(waiting);
  waiting = window.setTimeout(writeAddress, PAUSE);
}

/** The browser's Back button brings back what this replaces. @param {Partial<Draft>} fields */
export function replace(fields) {
  writeAddress();
  Object.assign(draft, fields);
  writeAddress("pushState");
}

/** Returns false if the address has a draft that cannot be read. */
export function readAddress() {
  clearTimeout(waiting);
  Object.assign(draft, BLANK);
  try {
    const fields = stored() ?? (location.hash ? JSON.parse(lz.decompressFromEncodedURIComponent(location.hash.slice(1))) : {});
    // A link comes from anyone, so only fields of the right type are taken.
    for (const [name, blank] of Object.entries(BLANK)) {
      if (fields[name]?.constructor === blank.constructor) Reflect.set(draft, name, fields[name]);
    }
    return true;
  } catch {
    return false;
  }
}
