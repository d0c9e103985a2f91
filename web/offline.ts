/** Builds the service worker, and tells it which files open the page and the score pad. */

import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import type { Plugin, Rolldown } from "vite";

const WORKER = "worker.js";
const ROOTS = ["/index.html", "/src/pages/pad/page.tsx"];

/** These chunks, all that they import at once, and their styles and small pictures. */
function needed(bundle: Rolldown.OutputBundle, chunks: string[], found = new Set<string>()) {
  for (const name of chunks) {
    const chunk = bundle[name];
    if (chunk?.type !== "chunk" || found.has(name)) continue;
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const file of [name, ...importedCss, ...importedAssets]) found.add(file);
    needed(bundle, chunk.imports, found);
  }
  // Fonts would double a first visit. The browser's own cache has those that were used.
  return [...found].filter((file) => !file.endsWith(".woff2"));
}

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    buildStart() {
      const id = fileURLToPath(new URL("src/app/worker.ts", import.meta.url));
      this.emitFile({ type: "chunk", id, fileName: WORKER });
    },
    generateBundle(_, bundle) {
      const [worker, page] = [bundle[WORKER], bundle["index.html"]];
      if (worker?.type !== "chunk" || page?.type !== "asset") throw new Error("no worker or page");
      const roots = Object.values(bundle).filter(
        (file) =>
          file.type === "chunk" &&
          file.moduleIds.some((id) => ROOTS.some((root) => id.endsWith(root))),
      );
      const names = roots.map((chunk) => chunk.fileName);
      const files = [...needed(bundle, names), "too-old.js"].map((file) => `/${file}`);
      // As server/http/pages.py names a build.
      const build = createHash("sha256").update(page.source).digest("hex").slice(0, 12);
      worker.code = `const KEPT=${JSON.stringify({ build, files })};${worker.code}`;
    },
  };
}
