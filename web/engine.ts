/** Ships the engine for offline play: Pyodide, and our Python as scripts/pack_engine.py packs it. */

import { createHash } from "node:crypto";
import {
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { basename, extname, resolve } from "node:path";
import { loadPyodide, version } from "pyodide";
import type { Plugin } from "vite";

const MODULE = "virtual:engine";
const CACHE = "node_modules/.cache/engine";
const WHEELS = "node_modules/.cache/engine-wheels";
const PACKER = "../scripts/pack_engine.py";
const SOURCES = "../src/tarneeb/{rules,records,bots,coach,tables,offline}/**/*.{py,npz,toml,jsonl}";
/** Pyodide finds these by name, so their folder carries the version. */
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];

function hashOf(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

/** The folder of packed files, which are made again only when what goes into them has changed. */
async function packed(): Promise<string> {
  const inputs = [PACKER, "engine-wheels.txt", "package-lock.json", ...globSync(SOURCES).sort()];
  const folder = `${CACHE}/${hashOf(inputs)}`;
  if (existsSync(folder)) return folder;
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(`${CACHE}/partial`, { recursive: true });
  const env = { PYTHONPATH: "/source:/wheels", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  const python = await loadPyodide({ env });
  const mounts = { "/source": "../src", "/wheels": WHEELS, "/out": `${CACHE}/partial` };
  for (const [inside, outside] of Object.entries(mounts))
    python.mountNodeFS(inside, resolve(outside));
  python.runPython("import importlib; importlib.invalidate_caches()");
  python.runPython(readFileSync(PACKER, "utf8"));
  renameSync(`${CACHE}/partial`, folder);
  return folder;
}

export function engine(): Plugin {
  const addresses: Record<string, string> = {};
  return {
    name: "engine",
    resolveId: (id) => (id === MODULE ? id : null),
    load: (id) => (id === MODULE ? `export default ${JSON.stringify(addresses)}` : null),
    async buildStart() {
      if (this.environment.mode !== "build") return;
      const emit = (file: string, fileName: string) => {
        this.emitFile({ type: "asset", fileName, source: readFileSync(file) });
        addresses[basename(file)] = `/${fileName}`;
      };
      for (const name of RUNTIME)
        emit(`node_modules/pyodide/${name}`, `assets/pyodide-${version}/${name}`);
      // Pyodide wants a list of the packages that it could fetch, and we have it fetch none.
      const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
      addresses.lock = JSON.stringify({ info, packages: {} });
      const folder = await packed();
      for (const name of readdirSync(folder).sort()) {
        const [file, suffix] = [`${folder}/${name}`, extname(name)];
        emit(file, `assets/${basename(name, suffix)}-${hashOf([file])}${suffix}`);
      }
    },
  };
}

/** What the licences ask to be said of the engine's parts. */
export function engineNotices(): string[] {
  const [msgspec] = globSync(`${WHEELS}/msgspec-*/licenses/LICENSE`);
  return [
    `Pyodide ${version}\n\nUnder the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.\n` +
      "Its source is at https://github.com/pyodide/pyodide.\n",
    "Python\n\nCopyright (c) 2001 Python Software Foundation; All Rights Reserved.\n" +
      "Under the PSF License Agreement, https://docs.python.org/3/license.html.\n" +
      "Only a part of its standard library is included, compiled and otherwise unchanged.\n",
    `msgspec\n\n${readFileSync(msgspec as string, "utf8")}`,
  ];
}
