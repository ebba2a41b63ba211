// Puts the site's files into target/site. `build` runs this, after it has built the WebAssembly.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";

import { build } from "esbuild";

const [SITE, RECORDER] = ["../target/site", "../crates/record/src/run/python"];
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const usual = { bundle: true, minify: true, format: "esm", logLevel: "error" };
const constant = (name, value) => ({ [`process.env.${name}`]: JSON.stringify(JSON.stringify(value)) });

rmSync(SITE, { recursive: true, force: true });
mkdirSync(`${SITE}/python`, { recursive: true });
for (const name of ["index.html", "page.css"]) copyFileSync(`site/${name}`, `${SITE}/${name}`);
for (const name of PYODIDE) copyFileSync(`node_modules/pyodide/${name}`, `${SITE}/python/${name}`);
copyFileSync("../target/playground/engine_bg.wasm", `${SITE}/engine_bg.wasm`);
copyFileSync("licenses.txt", `${SITE}/licenses.txt`);

const scripts = readdirSync(RECORDER).filter((name) => name.endsWith(".py")).map((name) => [name, `${RECORDER}/${name}`]);
const recorder = Object.fromEntries([...scripts, ["in_browser.py", "site/in_browser.py"]].map(([name, path]) => [name, readFileSync(path, "utf8")]));
await build({
  ...usual,
  entryPoints: ["site/worker.js"],
  outdir: `${SITE}/python`,
  format: "iife",
  globalName: "worker",
  external: ["node:*", "ws"],
  define: { ...constant("RECORDER", recorder), "import.meta.url": '"file:///"' },
});

const sizes = Object.fromEntries([...PYODIDE, "worker.js"].map((name) => [name, statSync(`${SITE}/python/${name}`).size]));
await build({ ...usual, entryPoints: ["site/page.js", "site/engine.js"], outdir: SITE, define: constant("PYTHON_FILES", sizes) });
