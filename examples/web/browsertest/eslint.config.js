import js from "@eslint/js";
import globals from "globals";

export default [
  // Of the built page, only the modules and the back end are source.
  { ignores: ["wasm/page/*.js", "!wasm/page/backend.js"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
