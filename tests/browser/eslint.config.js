import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import globals from "globals";

export default [
  { ...js.configs.recommended, files: ["crates/**/*.js", "playground/site/*.js"], languageOptions: { globals: { ...globals.browser, process: "readonly" } } },
  { ...js.configs.recommended, files: ["tests/**/*.js", "playground/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    ...css.configs.recommended,
    files: ["crates/**/*.css", "playground/site/*.css"],
    language: "css/css",
    rules: {
      ...css.configs.recommended.rules,
      // The inks are variables that the program writes above the sheet.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": ["error", { available: "newly" }],
    },
  },
  {
    // Safari itself is not tested, so the player needs only what every browser had by 2021. It works without these four.
    files: ["crates/**/player/*.css"],
    rules: { "css/use-baseline": ["error", { available: 2021, allowProperties: ["color-scheme", "contain", "content-visibility", "outline"] }] },
  },
  {
    files: ["crates/**/*.html", "playground/site/*.html"],
    plugins: { html },
    language: "html/html",
    rules: Object.fromEntries(
      ["no-duplicate-id", "no-duplicate-attrs", "no-obsolete-tags", "require-button-type", "require-input-label", "no-invalid-role"].map((rule) => [`html/${rule}`, "error"]),
    ),
  },
];
