/** While the page is open, sends what was played offline, and keeps the download up to date. */

import { copyFor } from "../shared/api/reach";
import { sendWhatWaits } from "../shared/offline/sending";
import { storedBuild, wish } from "../shared/offline/store";

const EVERY_MS = 30_000;

async function keepUp(): Promise<void> {
  if (!navigator.onLine || document.hidden) return;
  await sendWhatWaits();
  if (copyFor.peek() === "play" || !(wish.peek() || (await storedBuild()))) return;
  await (await import("../shared/offline/download")).catchUp();
}

export function keepOfflinePlayUp(): void {
  const attempt = () => void keepUp().catch(() => {});
  attempt();
  addEventListener("online", attempt);
  setInterval(attempt, EVERY_MS);
  // Whoever opens the app with no connection is about to tap Play now.
  if (copyFor.peek() === "play")
    void import("../shared/offline/engine").then((it) => it.startEngine());
}
