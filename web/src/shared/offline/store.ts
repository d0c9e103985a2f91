/**
 * The download, in the browser's cache. Its files are named by their contents, so two versions can
 * lie side by side. The page is stored last, and the service worker uses only what that page names.
 */

import { oneOf, stored } from "../storage";

/** app/worker.ts has the same name. */
export const CACHE = "offline-play";

/** What the person last asked for, which tells an interruption or an eviction from a removal. */
export const [wish, setWish] = stored("offline-play", (raw) =>
  oneOf(raw, ["fetching", "ready"] as const, null),
);

/** Plain HTTP has neither, and a private window may have neither. */
export const canStore = (): boolean => "caches" in globalThis && !!navigator.serviceWorker;

/** The build that is ready to be played offline, if any. */
export async function storedBuild(): Promise<string | null> {
  if (!canStore()) return null;
  const page = await caches.match("/", { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return page?.headers.get("x-build") ?? null;
}
