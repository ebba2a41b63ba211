// Runs the Python recorder under Pyodide, once. `python.js` starts this and talks to it.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** The build gives the text of each of the recorder's files. @type {Record<string, string>} */
const RECORDER = JSON.parse(process.env.RECORDER ?? "{}");
/** Python has no threads here. In their place, it gets this signal every so many milliseconds. */
const [ALARM, PAUSE] = [14, 100];

/** @param {Record<string, ArrayBuffer>} files */
function load(files) {
  const type = { headers: { "Content-Type": "application/wasm" } };
  self.fetch = async (address) => new Response(files[String(address).split("/").pop() ?? ""], type);
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  return loadPyodide({ indexURL: "file:///", packageBaseUrl: "file:///", lockFileContents, createPyodideModule });
}

/** Pyodide looks into a buffer for signals. This one reads the clock. @param {import("pyodide").PyodideAPI} python */
function soundAlarms(python) {
  let due = 0;
  const clock = {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + PAUSE;
      return ALARM;
    },
    set 0(_signal) {},
  };
  python.setInterruptBuffer(/** @type {any} */ (clock));
}

/** @param {MessageEvent} event */
export async function start({ data: { files }, ports: [port] }) {
  try {
    const python = await load(files);
    python.FS.mkdir("/recorder");
    for (const [name, text] of Object.entries(RECORDER)) python.FS.writeFile(`/recorder/${name}`, text);
    python.runPython("import sys; sys.path.insert(0, '/recorder')");
    const { record } = python.pyimport("in_browser");
    const send = (/** @type {Uint8Array} */ facts) => port.postMessage(facts.slice().buffer);
    python.setStdout({ write: (bytes) => bytes.length });
    python.setStderr({ write: (bytes) => bytes.length });
    port.onmessage = ({ data: request }) => {
      let input = request.input;
      python.setStdin({ stdin: () => ([input, (input = null)][0] || null) });
      try {
        record(JSON.stringify(request), (/** @type {any} */ facts) => send(facts.toJs()), (/** @type {string} */ ending) => port.postMessage(JSON.parse(ending)), () => soundAlarms(python));
      } catch {
        // Python itself has died, for lack of memory or of stack.
        port.postMessage({ status: 1 });
      }
    };
    port.postMessage({});
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
}
