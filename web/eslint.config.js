// Biome does the rest of the linting. Its own Baseline rule knows no feature older than 30 months.
import css from "@eslint/css";

/** Where these are unknown, the page only looks a little plainer, or a prefixed form stands in. */
const harmless = {
  allowProperties: [
    "appearance",
    "color-scheme",
    "outline",
    "overscroll-behavior",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
    "user-select",
  ],
  allowPropertyValues: {
    "align-content": ["safe", "start"],
    "align-self": ["start", "end"],
    display: ["contents"],
    "word-break": ["break-word"],
  },
  allowSelectors: ["backdrop", "focus-visible", "marker"],
};

export default [
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    // Every browser had these by the end of 2021, when Safari was at 15 and Chrome at 96.
    rules: { "css/use-baseline": ["error", { available: 2021, ...harmless }] },
  },
];
