/** Runs our Python in Pyodide. The first message gives the files, and each later one a question. */

import type { loadPyodide } from "pyodide";

const HOME = "/engine";
const START = `
import sys
sys.path.insert(0, "${HOME}")
from tarneeb.offline import stand_ins
stand_ins.install()
from tarneeb.offline.engine import Engine
Engine().ask
`;

async function bytesOf(address = ""): Promise<ArrayBuffer> {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${address} is missing`);
  return answer.arrayBuffer();
}

async function start(files: Record<string, string>): Promise<(question: string) => string> {
  const runtime = files["pyodide.mjs"] ?? "";
  const nets = Object.keys(files).filter((name) => name.endsWith(".npz"));
  const fetching = Promise.all(["tarneeb.zip", ...nets].map((name) => bytesOf(files[name])));
  const pyodide: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ runtime);
  const [python, [ours, ...weights]] = await Promise.all([
    pyodide.loadPyodide({
      indexURL: runtime.replace(/[^/]+$/, ""),
      stdLibURL: files["python.zip"],
      lockFileContents: files.lock,
    }),
    fetching,
  ]);
  python.unpackArchive(ours as ArrayBuffer, "zip", { extractDir: HOME });
  const trained = `${HOME}/tarneeb/bots/learned/trained`;
  python.FS.mkdirTree(trained);
  for (const [at, bytes] of weights.entries()) {
    python.FS.writeFile(`${trained}/${nets[at]}`, new Uint8Array(bytes));
  }
  return python.runPython(START);
}

let started: ReturnType<typeof start> | undefined;

addEventListener("message", async ({ data, ports: [port] }) => {
  if (!started) {
    started = start(data);
    return;
  }
  try {
    port?.postMessage({ json: (await started)(data) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});
