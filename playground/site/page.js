// The playground's controls: the examples, files, and the draft in the editor.
import { JAVA_ADVICE, isJava, isPython } from "./advice.js";
import { ask } from "./asking.js";
import { draft, edit, readAddress, replace, writeAddress } from "./draft.js";
import { find, say } from "./elements.js";
import { clearResult, saveRun } from "./result.js";
import { cancel, editor, run, stop, useFile } from "./running.js";

/** @type {import("./engine.js").Example[]} */
const examples = JSON.parse((await ask("examples")) ?? "");
const PROGRAM_FIELDS = /** @type {const} */ (["input", "fileName", "fileText", "call"]);

/** A maze is shown at once. A program never runs until the user asks, since a link may hold anyone's. */
function showDraft(takesFocus = true) {
  const isProgram = draft.kind === "program";
  cancel();
  useFile(null);
  if (!draft.maze) Object.assign(draft, { maze: examples[0].maze, mazeName: examples[0].name });
  document.body.dataset.kind = isProgram ? "program" : "maze";
  find(`[name="kind"][value="${document.body.dataset.kind}"]`).checked = true;
  find("#predict").checked = draft.predict;
  PROGRAM_FIELDS.forEach((name) => (find(`#${name}`).value = draft[name]));
  find("details").toggleAttribute("open", Boolean(draft.input || draft.fileText || draft.call));
  editor.open(isProgram ? draft.program : draft.maze, isProgram);
  if (isProgram) clearResult("Press Run to record the program.");
  else run(takesFocus);
}

function openAddress() {
  const isRead = readAddress();
  showDraft();
  if (isRead) return;
  cancel();
  clearResult("This link is damaged or cut short. Ask for it again, or choose an example.");
}

/** @param {Partial<typeof draft>} fields */
function open(fields, takesFocus = true) {
  replace(fields);
  showDraft(takesFocus);
}

/** A program that was pasted in place of a maze is still a program. @param {boolean} takesFocus */
function runEditor(takesFocus) {
  const text = draft.kind === "program" ? draft.program : draft.maze;
  if (isJava(text)) return say(JAVA_ADVICE, true);
  if (draft.kind !== "program" && isPython(text)) open({ kind: "program", programName: "program.py", program: text, maze: "" });
  useFile(null);
  run(takesFocus);
}

/** @param {string} name @param {Uint8Array} bytes */
function openWhole(name, bytes, takesFocus = true) {
  useFile({ name, bytes });
  edit({ answers: [] });
  run(takesFocus);
}

/** A text that is dropped beside a program is the file that the program opens. @param {File} file */
async function openFile(file) {
  const { name } = file;
  if (/\.java$/i.test(name)) return say(JAVA_ADVICE, true);
  if (/\.py$/i.test(name)) return open({ kind: "program", programName: name, program: await file.text() });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = await ask("text_of", bytes);
  if (text === undefined) openWhole(name, bytes);
  else if (draft.kind === "program") open({ fileName: name, fileText: text });
  else open({ mazeName: name, maze: text, search: "", answers: [] });
}

for (const topic of new Set(examples.map((example) => example.topic))) {
  const group = Object.assign(document.createElement("optgroup"), { label: topic });
  group.append(...examples.filter((example) => example.topic === topic).map(({ name }) => new Option(name)));
  find("#examples").append(group);
}

// The arrows go through a list's options, so a list keeps the focus unless a pointer chose.
let isUsingKeys = false;
find("#examples").onchange = () => {
  const { name, maze, search, program, recording } = examples.find((example) => example.name === find("#examples").value) ?? examples[0];
  if (recording) openWhole(name, new TextEncoder().encode(recording), !isUsingKeys);
  else if (program) open({ kind: "program", programName: name, program, call: "" });
  else open({ kind: "maze", mazeName: name, maze, search: search ?? "", answers: [] }, !isUsingKeys);
};
find("fieldset").onchange = () => {
  const kind = find('[name="kind"]:checked').value;
  if (kind === "program" && isPython(draft.maze)) replace({ kind, programName: "program.py", program: draft.maze, maze: "" });
  else edit({ kind });
  showDraft(false);
};
find("#search").onchange = find("#predict").onchange = () => {
  edit({ search: find("#search").value, predict: find("#predict").checked });
  run(!isUsingKeys);
};
find("#undo").onclick = () => {
  edit({ answers: draft.answers.slice(0, -1) });
  run();
};
find("#share").onclick = async () => {
  if (!writeAddress()) return say("This is too long for a link. Save it as a page.", true);
  const copied = navigator.clipboard?.writeText(location.href) ?? Promise.reject();
  say(await copied.then(() => "Copied. The link holds all that you have written here.", () => "Copy the address from the top of the window."));
};
find("#file").onchange = () => {
  const [file] = find("#file").files ?? [];
  find("#file").value = "";
  if (file) openFile(file);
};
PROGRAM_FIELDS.forEach((name) => (find(`#${name}`).oninput = () => edit({ [name]: find(`#${name}`).value })));
find("#open").onclick = () => find("#file").click();
find("#save").onclick = saveRun;
find("#run").onclick = () => runEditor(true);
find("#stop").onclick = stop;

window.onpopstate = openAddress;
document.addEventListener("pointerdown", () => (isUsingKeys = false));
document.onkeydown = (event) => {
  isUsingKeys = true;
  // The editor keeps the focus, so that the same key runs the next edit.
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) runEditor(false);
};
document.ondragover = (event) => event.preventDefault();
document.addEventListener(
  "drop",
  (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(file);
  },
  { capture: true },
);
openAddress();
