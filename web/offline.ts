/** Builds the service worker, and lists the files for the score pad and for offline play. */

import { createHash } from "node:crypto";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin, Rolldown } from "vite";

const WORKER = "worker.js";
const ROOTS = ["/index.html", "/src/pages/pad/page.tsx", "/src/pages/offline/page.tsx"];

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

/** Swagger UI, which is large, and of no use without a server. */
function isForProgrammers(file: Rolldown.OutputBundle[string]): boolean {
  const sources = file.type === "chunk" ? file.moduleIds : file.originalFileNames;
  return sources.some((source) => source.includes("pages/docs/"));
}

export function offline(): Plugin {
  let build = "";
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
      build = createHash("sha256").update(page.source).digest("hex").slice(0, 12);
      worker.code = `const KEPT=${JSON.stringify({ build, files })};${worker.code}`;
    },
    writeBundle({ dir }, bundle) {
      const wanted = Object.values(bundle)
        .filter((file) => file.fileName.startsWith("assets/") && !isForProgrammers(file))
        .map((file) => file.fileName);
      const files = wanted.map((name) => {
        const plain = `${dir}/${name}`;
        const sent = statSync([`${plain}.br`, `${plain}.gz`].find(existsSync) ?? plain).size;
        return { address: `/${name}`, size: statSync(plain).size, sent };
      });
      writeFileSync(`${dir}/offline.json`, JSON.stringify({ build, files }));
    },
  };
}
