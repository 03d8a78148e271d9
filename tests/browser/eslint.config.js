// Paths are from the top of the repository, where .ci/browser runs eslint.

import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
    {
        files: ["src/**/*.js", "book/theme/*.js"],
        languageOptions: { sourceType: "script", globals: globals.browser },
    },
    { files: ["src/bin/pegs/instructor/mark/**/*.js"], languageOptions: { sourceType: "module" } },
    {
        files: ["tests/browser/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
