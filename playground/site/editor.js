// The editor of a maze or a program.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { minimalSetup } from "codemirror";

export class Editor {
  /** @param {Element} parent @param {(text: string) => void} onEdit */
  constructor(parent, onEdit) {
    this.view = new EditorView({ parent });
    this.onEdit = onEdit;
  }

  /** @param {string} text @param {boolean} isProgram */
  open(text, isProgram) {
    const extensions = [
      minimalSetup,
      lineNumbers(),
      lintGutter(),
      placeholder(isProgram ? "Paste your Python program here." : "Paste a maze here, or type a puzzle such as queens:6."),
      // The page runs the program on this key, so the editor must not add a line for it.
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }, { key: "Ctrl-Enter", run: () => true }])),
      isProgram ? [python(), EditorView.lineWrapping, indentUnit.of("    "), keymap.of([indentWithTab])] : [],
      matchMedia("(prefers-color-scheme: dark)").matches ? oneDark : [],
      EditorView.contentAttributes.of({ "aria-label": isProgram ? "Your program" : "Your maze", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.onEdit(state.doc.toString())),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Marks the line of a fault, and moves there. Without a line, it removes the mark. @param {Partial<import("./engine.js").Fault>} fault */
  mark({ error = "", line, column }) {
    const { state } = this.view;
    if (!line) return this.view.dispatch(setDiagnostics(state, []));
    const { from, to } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
    const anchor = Math.min(from + Math.max(column ?? 1, 1) - 1, to);
    this.view.dispatch(setDiagnostics(state, [{ from, to, severity: "error", message: error }]), { selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
