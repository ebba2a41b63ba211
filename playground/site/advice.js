// What to tell a user whose program needs something that this page must give it.

const BOX = "“Input, a maze file, or a call”";

/** Each has its words, and the box to fill in. @type {Map<string | null, [words: string, box?: string]>} */
export const ADVICE = new Map([
  ["EOFError", [`Your program asks for input. Type the answers under ${BOX}, and run it again.`, "#input"]],
  ["FileNotFoundError", [`Your program opens a file. Give its name and its text under ${BOX}, and run it again.`, "#fileName"]],
  ["no call", [`Your program never calls its functions. Add a call at its end, or type one under ${BOX}.`, "#call"]],
  ["ModuleNotFoundError", ["Only Python's standard library is here, without turtle and tkinter. For more, use mazestep on your computer."]],
  ["stopped", ["The program did not finish. Here it is stopped after 10 seconds, or after very many steps."]],
]);

export const JAVA_ADVICE = "Java cannot run here. On your computer, run mazestep run Solve.java -o run.jsonl, and open run.jsonl here.";

/** No maze has such a line. @param {string} text */
export const isPython = (text) => /^\s*(def \w+\(|import \w+|from \w+ import |(while|for|if) .*:\s*$|print\()/m.test(text);

/** @param {string} text */
export const isJava = (text) => /^\s*(public |final )*class \w+[^:#\n]*\{|\bstatic void main\(/m.test(text);
