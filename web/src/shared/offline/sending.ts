/** Tells the server what was played without it. It counts each thing once, however often told. */

import { signal } from "@preact/signals";
import { codeOf } from "../api/http";
import { requestAsMe } from "../api/identity";
import { noteSent, solving } from "./puzzles";
import { all, discard, write } from "./saved";

/** Counts the tries, for a page that shows what still waits. */
export const sendings = signal(0);

/** Whether sending the same again would only get the same answer. */
const isFinal = (error: unknown) =>
  ["bad_record", "too_large", "illegal", "malformed"].includes(codeOf(error));

async function send(): Promise<void> {
  for (const [id, game] of await all("game")) {
    if (game.refused) continue;
    try {
      const address = `/app/records/${id}?at=${Math.max(0, Math.round(game.at))}`;
      await requestAsMe("PUT", address, new Blob([game.record]));
      await discard("game", id);
    } catch (error) {
      if (!isFinal(error)) throw error;
      await write("game", id, { ...game, refused: true });
    }
  }
  for (const [id, action] of Object.entries(solving.peek().unsent)) {
    await requestAsMe("POST", `/app/puzzles/${id}`, { action }).catch((error) => {
      if (!isFinal(error) && codeOf(error) !== "not_found") throw error;
    });
    noteSent(id);
  }
}

let last = Promise.resolve();

/** It never fails: whatever could not be sent waits for the next try. */
export function sendWhatWaits(): Promise<void> {
  last = last
    // One tab at a time, or each might become a guest of its own.
    .then(() => navigator.locks?.request("tarneeb.sending", send) ?? send())
    .catch(() => {})
    .then(() => void sendings.value++);
  return last;
}
