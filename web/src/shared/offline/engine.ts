/** Asks the engine: our own Python, in a worker. `offline/engine.py` gives the answers. */

import files from "virtual:engine";
import { Refusal } from "../api/http";
import type { Question } from "../generated/wire";

/** Long enough for the slowest phone to start Python. */
const PATIENCE_MS = 60_000;

const ASK_AGAIN = "the service worker changed";

type Reply = { json?: string; error?: string };

let worker: Worker | null = null;
let answered = false;
const waiting = new Set<(reply: Reply) => void>();

// Chromium loses a worker that is loading while one service worker takes over from another.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (!answered) stopEngine(ASK_AGAIN);
});

/** It takes a few seconds, so it is worth beginning before the first question. */
export function startEngine(): Worker {
  if (!worker) {
    worker = new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => stopEngine(message ?? "the worker did not load");
    worker.postMessage(files);
  }
  return worker;
}

/** Frees its memory. */
export function stopIfIdle(): void {
  if (!waiting.size) stopEngine();
}

/** The next question starts it again. */
function stopEngine(error = "it was stopped"): void {
  worker?.terminate();
  worker = null;
  answered = false;
  for (const hear of waiting) hear({ error });
}

export async function ask<T>(question: Question): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  const timer = setTimeout(stopEngine, PATIENCE_MS, "it did not answer");
  const { json, error } = await new Promise<Reply>((done) => {
    const hear = (reply: Reply) => {
      waiting.delete(hear);
      port1.close();
      clearTimeout(timer);
      done(reply);
    };
    waiting.add(hear);
    port1.onmessage = ({ data }) => hear(data);
    startEngine().postMessage(JSON.stringify(question), [port2]);
  });
  if (error === ASK_AGAIN) return ask(question);
  if (json === undefined) {
    console.warn("The engine failed:", error);
    stopEngine();
    throw new Refusal("no_engine");
  }
  answered = true;
  const { answer, code } = JSON.parse(json);
  if (code) throw new Refusal(code);
  return answer;
}
