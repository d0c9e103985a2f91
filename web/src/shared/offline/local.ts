/** Does here what the server cannot be asked to do. */

import { signal } from "@preact/signals";
import { codeOf, Refusal, silentAt } from "../api/http";
import { serverAnswers, thisBuild } from "../api/reach";
import type { OpenGame, OpenLesson, OpenPuzzle, Question } from "../generated/wire";
import { discard, type SavedTable, savedTables, write } from "./saved";
import { storedBuild } from "./store";

/** On a line that carries nothing, each look at the server costs seconds. */
const LOOK_AGAIN_MS = 20_000;
/** Finished games and practice tables that can still be gone back to. */
const DONE_KEPT = 5;

globalThis.addEventListener?.("online", () => {
  silentAt.value = null;
});

/** Whether the download is in place and the server is not there. */
export async function mustPlayHere(lookAgainMs = LOOK_AGAIN_MS): Promise<boolean> {
  if (!(await storedBuild())) return false;
  const lately = performance.now() - (silentAt.peek() ?? -Infinity) < lookAgainMs;
  return lately || !(await serverAnswers());
}

/** The server's answer if it can be had, and otherwise the engine's, if that is downloaded. */
export async function serverOr<T>(
  onServer: () => Promise<T>,
  here: () => Promise<T>,
  lookAgainMs?: number,
): Promise<T> {
  if (!(await mustPlayHere(lookAgainMs))) {
    try {
      return await onServer();
    } catch (error) {
      if (codeOf(error) !== "offline" || (await storedBuild()) !== thisBuild()) throw error;
    }
  }
  if ((await storedBuild()) === thisBuild()) return here();
  // This page is newer than the download, whose own page the service worker will now give.
  location.reload();
  throw new Refusal("offline");
}

/** Whether the engine's last answer was a failure of its own. */
export const engineFailed = signal(false);

export async function askEngine<T>(question: Question): Promise<T> {
  try {
    const answer = await (await import("./engine")).ask<T>(question);
    engineFailed.value = false;
    return answer;
  } catch (error) {
    engineFailed.value = !(error instanceof Refusal) || error.code === "no_engine";
    throw engineFailed.peek() ? new Refusal("no_engine") : error;
  }
}

/** Gives the new table's id. */
export async function openHere(question: OpenGame | OpenLesson | OpenPuzzle): Promise<string> {
  const events = await askEngine<SavedTable["log"][0]["events"]>(question);
  const done = (await savedTables()).filter(([, { resume }]) => !resume);
  for (const [old] of done.slice(DONE_KEPT)) await discard("table", old);
  const id = `local-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  await write("table", id, { first: 1, log: [{ at: Date.now() / 1000, events }], resume: null });
  return id;
}
