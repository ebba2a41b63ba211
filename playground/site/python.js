// Runs a program in a worker inside a sandboxed frame. The frame has no origin, so the program cannot
// reach this page or its storage, and the frame's policy forbids every host.

/** The build gives each of Pyodide's files with its size in bytes. @type {Record<string, number>} */
const FILES = JSON.parse(process.env.PYTHON_FILES ?? "{}");

/** It may not fetch, so the worker is sent its own script, and Python's files. */
const WORKER = "data:text/javascript,onmessage = (event) => (0, eval)(event.data.script)(event)";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:">
<script>onmessage = (event) => new Worker("${WORKER}", { type: "module" }).postMessage(event.data, [...event.ports]);</script>`;

/**
 * @typedef {{name: string, program: string, input: string, fileName: string, fileText: string, call: string}} Request
 * `status` is missing if the program was stopped. @typedef {{facts: Uint8Array, status?: number}} Ran
 * @typedef {{frame: HTMLElement, port: MessagePort}} Sandbox
 */

/** @type {Record<string, ArrayBuffer> | null} */
let files = null;
/** Each run gets a new Python, which starts while the user looks at the run before. @type {Promise<Sandbox> | null} */
let next = null;

/** @param {(share: number) => void} onProgress */
async function download(onProgress) {
  const total = Object.values(FILES).reduce((sum, size) => sum + size);
  let loaded = 0;
  const fetched = async (/** @type {string} */ name) => {
    const { ok, body } = await fetch(`python/${name}`);
    if (!ok || !body) throw new Error(`python/${name} is missing from the site`);
    const counting = new TransformStream({
      transform(chunk, out) {
        onProgress((loaded += chunk.length) / total);
        out.enqueue(chunk);
      },
    });
    return [name, await new Response(body.pipeThrough(counting)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.keys(FILES).map(fetched)));
}

/** @param {Record<string, ArrayBuffer>} files @returns {Promise<Sandbox>} */
function start({ "worker.js": worker, ...files }) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  const { port1: port, port2 } = new MessageChannel();
  frame.setAttribute("sandbox", "allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage({ script: `${new TextDecoder().decode(worker)};worker.start`, files }, "*", [port2]);
  document.body.append(frame);
  return new Promise((resolve, reject) => (port.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve({ frame, port }))));
}

/** Makes Python ready. Only the first time does it download anything. @param {(share: number) => void} onProgress */
export async function prepare(onProgress) {
  const loaded = files ?? (await download(onProgress));
  files = loaded;
  next ??= start(loaded);
  await next.catch((error) => {
    next = null;
    throw error;
  });
}

/**
 * Python must have been prepared. A stopped program keeps the facts that it has sent.
 * @param {Request} request @param {AbortSignal} stop @returns {Promise<Ran | import("./engine.js").Fault>}
 */
export async function record(request, stop) {
  const { frame, port } = await /** @type {Promise<Sandbox>} */ (next);
  next = null;
  /** @type {ArrayBuffer[]} */
  const chunks = [];
  const ending = await new Promise((resolve) => {
    port.onmessage = ({ data }) => (data instanceof ArrayBuffer ? chunks.push(data) : resolve(data));
    stop.addEventListener("abort", () => resolve({}));
    port.postMessage(request);
  });
  port.close();
  frame.remove();
  if (ending?.error) return { error: String(ending.error), line: Number(ending.line), column: Number(ending.column) };
  return { facts: new Uint8Array(await new Blob(chunks).arrayBuffer()), status: ending?.status };
}
