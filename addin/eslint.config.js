import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const OFFICE = ["Office", "Word", "OfficeExtension"];

export default defineConfig(
  { ignores: ["src/api/schema.d.ts", "dist", "test-results", "eslint.config.js"] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-undef": "off", // TypeScript checks this, in the scripts too.
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["src/**"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "no-console": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            ":matches(Identifier, JSXIdentifier)[name=/(inner|outer|insert|Adjacent)html/i]",
          message: "Draft text is never treated as HTML.",
        },
      ],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/word/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...OFFICE.map((name) => ({ name, message: "Only src/word touches Office.js." })),
      ],
    },
  },
  {
    files: ["src/word/**"],
    plugins: { "office-addins": officeAddins },
    rules: Object.fromEntries(
      Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"]),
    ),
  },
);
