import { thisBuild } from "../../shared/api/reach";
import { load, save } from "../../shared/storage";

/** Nodes of two versions may take turns during an upgrade; don't reload in a loop. */
const PAUSE_MS = 30_000;

/** Reloads a page that was left open while the server was upgraded. */
export function followBuild(build: string): void {
  if (thisBuild() === build) return;
  const last = load("reloaded");
  const loadedAgo = performance.now();
  const justReloaded = last === build && loadedAgo < PAUSE_MS;
  if (justReloaded) return;
  save("reloaded", build);
  location.reload();
}
