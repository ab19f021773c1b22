import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

// A `.tsx` here is one of Tiled's tile sets.
export default defineConfig({ ignores: ["target", "**/*.tsx"] }, js.configs.recommended, typescript.configs.strict, {
  rules: {
    // A mod's text must never become markup.
    "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
  },
});
