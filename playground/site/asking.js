// Calls mazestep in its worker.
let worker = new Worker("engine.js", { type: "module" });

/** @param {string} name @param {unknown[]} values @returns {Promise<string | undefined>} */
export function ask(name, ...values) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([name, ...values], [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if (!data.error) return resolve(data.value);
      // WebAssembly that has run out of memory cannot go on.
      restart();
      reject(new Error(data.error));
    };
  });
}

/** Gives up whatever the worker is doing. Its answers never come. */
export function restart() {
  worker.terminate();
  worker = new Worker("engine.js", { type: "module" });
}
