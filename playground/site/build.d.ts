// The constants that bundle.js puts into the scripts.
declare const process: { env: { PYTHON_FILES?: string; RECORDER?: string } };

// Pyodide has no types for this file of its own.
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
