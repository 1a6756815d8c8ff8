import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["wasm/page", "python"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { rules: { "no-nested-ternary": "error", "one-var": ["error", "never"] } },
];
