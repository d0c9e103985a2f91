import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { courtArt } from "./court-art.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Puts the drawings in the page itself, where `<use href="#suit-hearts">` finds them. */
function sprite(): Plugin {
  return {
    name: "sprite",
    transformIndexHtml: (html) => html.replace("<!-- sprite -->", read("src/art/sprite.svg")),
  };
}

export default defineConfig({
  plugins: [sprite(), courtArt()],
  // The server fills this in; naming it here keeps Vite from looking for a variable.
  define: { "import.meta.env.BUILD": JSON.stringify("%BUILD%") },
  build: {
    outDir: "../src/tarneeb/server/static",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
  },
});
