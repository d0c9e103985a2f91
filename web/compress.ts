/** Compresses the assets once, so that the server never has to. */

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

// The highest quality would take half a minute.
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };

export function compress(): Plugin {
  return {
    name: "compress",
    writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((name) => name.startsWith("assets/"))) {
        const file = `${dir}/${name}`;
        if (/\.(js|css|svg)$/.test(name)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
        // Browsers take Brotli only over HTTPS, which the engine needs anyway.
        if (/\.(mjs|wasm|zip|npz)$/.test(name)) {
          writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file), { params }));
        }
      }
    },
  };
}
