// Adds score pads up with the page's own code, and prints their games.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const web = new URL("../../web/", import.meta.url);
const { runnerImport } = await import(createRequire(web).resolve("vite"));
const { gamesOf } = (await runnerImport(new URL("src/pages/pad/games.ts", web).pathname)).module;

console.log(JSON.stringify((await json(process.stdin)).map(gamesOf)));
