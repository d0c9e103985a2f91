// Runs the page's own check of deals over what each browser was sent, and prints its verdicts.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const web = new URL("../../web/", import.meta.url);
const { runnerImport } = await import(createRequire(web).resolve("vite"));
const load = async (path) => (await runnerImport(new URL(path, web).pathname)).module;

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
};
globalThis.addEventListener = () => {};
const { seedFor, witness, witnessOf } = await load("src/table/connection/witness.ts");
const { verify } = await load("src/table/fair/verify.ts");

function verdictsOf(heard) {
  stored.clear();
  const verdicts = {};
  let before = null;
  for (const { reload, seed, state } of heard) {
    if (reload) before = null;
    if (seed) {
      crypto.getRandomValues = () => Buffer.from(seed, "hex");
      seedFor("table", before.next_deal.number);
    }
    if (!state) continue;
    witness("table", state, before);
    before = state;
    if (!state.result) continue;
    const { verdict, fault } = verify(witnessOf("table", state.result.number), state.result);
    verdicts[state.result.number] ??= [];
    verdicts[state.result.number].push(fault ?? verdict);
  }
  return verdicts;
}

console.log(JSON.stringify((await json(process.stdin)).map(verdictsOf)));
