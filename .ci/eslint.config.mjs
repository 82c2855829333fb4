import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Pages opened from a folder cannot load modules, so the scripts are classic ones.
  { languageOptions: { sourceType: "script", globals: globals.browser } },
  // Those who run a contest always have the server.
  {
    files: ["**/{board,clues,desk,draft,editor,marks,proof}.js"],
    languageOptions: { sourceType: "module" },
  },
];
