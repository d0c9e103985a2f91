/** Whether the server can be reached, and whether this page came from it. */

import { signal } from "@preact/signals";
import { silentAt, timeout } from "./http";

const PATIENCE_MS = 3000;

export const thisBuild = (): string | undefined =>
  document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

/**
 * A page that the service worker gave from its store is marked with what was stored beside it. The
 * mark goes once the server proves to have the same build.
 */
export const copyFor = signal(globalThis.document?.documentElement.dataset.offline ?? null);

/** Whether the server would give a page now. The service worker lets a HEAD through. */
export async function serverAnswers(): Promise<boolean> {
  const asking = fetch("/", { method: "HEAD", cache: "no-store", signal: timeout(PATIENCE_MS) });
  const answer = await asking.catch(() => null);
  if (answer?.ok && answer.headers.get("x-build") === thisBuild()) copyFor.value = null;
  silentAt.value = answer?.ok ? null : performance.now();
  return !!answer?.ok;
}
