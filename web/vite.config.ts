import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { compress } from "./compress.ts";
import { courtArt } from "./court-art.ts";
import { engine, engineNotices } from "./engine.ts";
import { icons } from "./icons.ts";
import { offline } from "./offline.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Puts the drawings in the page itself, where `<use href="#suit-hearts">` finds them. */
function sprite(): Plugin {
  return {
    name: "sprite",
    transformIndexHtml: (html) =>
      html.replace("<!-- sprite -->", read("src/shared/art/sprite.svg")),
  };
}

/** The fonts' and libraries' licences ask to travel with them. */
function licences(): Plugin {
  const packages: Record<string, { dev?: boolean }> = JSON.parse(
    read("package-lock.json"),
  ).packages;
  const shipped = Object.keys(packages).filter((folder) => folder && !packages[folder]?.dev);
  const notice = (folder: string) => {
    const file = readdirSync(folder).find((name) => /^LICEN[CS]E/.test(name));
    return `${folder.replace("node_modules/", "")}\n\n${read(`${folder}/${file}`)}`;
  };
  return {
    name: "licences",
    generateBundle() {
      const source = [...shipped.map(notice), ...engineNotices()].join(`\n${"-".repeat(72)}\n`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

export default defineConfig({
  plugins: [sprite(), courtArt(), licences(), icons(), engine(), compress(), offline()],
  worker: { format: "es" },
  // The server fills this in; naming it here keeps Vite from looking for a variable.
  define: { "import.meta.env.BUILD": JSON.stringify("%BUILD%") },
  build: {
    outDir: "../src/tarneeb/server/static",
    emptyOutDir: true,
    target: ["safari15", "ios15", "chrome100", "firefox100"],
    chunkSizeWarningLimit: 2000, // Swagger UI, which only /docs loads.
    modulePreload: { polyfill: false },
  },
});
