import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "eslint.config.js"] },
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["tests/**", "bench/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
];
