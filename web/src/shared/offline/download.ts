/** Fetches what offline play needs, keeps it up to date, and removes it. */

import { signal } from "@preact/signals";
import { codeOf, request, timeout } from "../api/http";
import { thisBuild } from "../api/reach";
import { ask, stopIfIdle } from "./engine";
import { CACHE, setWish, storedBuild, wish } from "./store";

/** `sent` is a file's size on the wire. */
type File = { address: string; size: number; sent: number };
export type Failure = "offline" | "full" | "no_engine" | "outdated";

/** An upgrade that changes more than this waits to be asked for. */
const UNASKED_BYTES = 1_500_000;
const STALLED_MS = 20_000;
const TAKEOVER_MS = 5000;
const AT_ONCE = 4;

/** Null unless a download is under way. */
export const progress = signal<{ done: number; total: number } | null>(null);
export const failure = signal<Failure | null>(null);

class Failed extends Error {
  constructor(readonly why: Failure) {
    super(why);
  }
}

const bytesIn = (files: File[]) => files.reduce((sum, { sent }) => sum + sent, 0);

async function survey() {
  const { build, files } = await request<{ build: string; files: File[] }>("GET", "/offline.json");
  const stored = (await (await caches.open(CACHE)).keys()).map(({ url }) => new URL(url).pathname);
  const missing = files.filter(({ address }) => !stored.includes(address));
  const unused = stored.filter((each) => each !== "/" && !files.some((f) => f.address === each));
  return { build, files, missing, unused };
}

/** How much there is still to fetch of the server's version. */
export const bytesMissing = async (): Promise<number> => bytesIn((await survey()).missing);

/** The body is stored as it was decoded. */
function copyOf(answer: Response, body: BodyInit): Response {
  const headers = new Headers(answer.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(body, { headers });
}

async function fetchFile({ address, size, sent }: File, life: AbortController): Promise<Response> {
  const giveUp = () => life.abort();
  let timer = setTimeout(giveUp, STALLED_MS);
  try {
    // The browser's own cache would only keep a second copy.
    const answer = await fetch(address, { signal: life.signal, cache: "no-store" });
    if (answer.status === 404) throw new Failed("outdated");
    if (!answer.ok || !answer.body) throw new Failed("offline");
    const [reader, parts] = [answer.body.getReader(), [] as BlobPart[]];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALLED_MS);
      parts.push(part.value);
      const now = progress.peek();
      if (now) progress.value = { ...now, done: now.done + (sent * part.value.length) / size };
    }
    const body = new Blob(parts);
    if (body.size !== size) throw new Failed("offline");
    return copyOf(answer, body);
  } finally {
    clearTimeout(timer);
  }
}

/** Only the service worker can open the download, and its own fetching may have failed. */
async function workerInPlace(): Promise<void> {
  const registration = await navigator.serviceWorker.register("/worker.js");
  await registration.update();
  const coming = registration.installing ?? registration.waiting;
  if (!coming) return;
  const passes = async (states: ServiceWorkerState[], ms: number) => {
    const until = performance.now() + ms;
    while (states.includes(coming.state) && performance.now() < until) {
      await new Promise((goOn) => setTimeout(goOn, 100));
    }
  };
  await passes(["installing"], 3 * STALLED_MS);
  if (["installing", "redundant"].includes(coming.state)) throw new Failed("offline");
  // Chromium may keep the old worker a while longer, but not once the tabs have closed.
  await passes(["installed", "activating"], TAKEOVER_MS);
}

async function fetchAll(life: AbortController): Promise<void> {
  const { build, files, missing, unused } = await survey();
  if (build !== thisBuild()) throw new Failed("outdated");
  const total = bytesIn(files);
  progress.value = { done: total - bytesIn(missing), total };
  const cache = await caches.open(CACHE);
  // A navigation would be answered from the store, but this is not one.
  const page = await fetch("/", { signal: timeout(STALLED_MS) });
  if (page.headers.get("x-build") !== build) throw new Failed(page.ok ? "outdated" : "offline");
  const html = (await page.text()).replace("<html", '<html data-offline="play"');
  const work = async () => {
    for (let file = missing.shift(); file; file = missing.shift()) {
      await cache.put(file.address, await fetchFile(file, life));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await workerInPlace();
  // A version that this browser cannot run must not replace one that it can. It gets two tries,
  // since a late change of service worker can break the first.
  const check = () => ask({ type: "course" });
  await check().catch(check);
  if (life.signal.aborted || !wish.peek()) return; // It was removed meanwhile, in some tab.
  await cache.put("/", copyOf(page, html));
  setWish("ready");
  await Promise.all(unused.map((address) => cache.delete(address)));
  stopIfIdle();
}

let running: AbortController | null = null;

/** Files that arrived whole are kept, so a second try takes up where the first stopped. */
export async function download(): Promise<void> {
  if (running) return;
  const life = new AbortController();
  running = life;
  failure.value = null;
  progress.value = { done: 0, total: 0 };
  if (!(await storedBuild())) setWish("fetching");
  else if (!wish.peek()) setWish("ready");
  try {
    await fetchAll(life);
  } catch (error) {
    if (wish.peek()) failure.value = whyOf(error);
  }
  life.abort();
  running = null;
  progress.value = null;
}

function whyOf(error: unknown): Failure {
  if (error instanceof Failed) return error.why;
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "full";
  return codeOf(error) === "no_engine" ? "no_engine" : "offline";
}

/** Goes on with an interrupted download, or follows a small upgrade. */
export async function catchUp(): Promise<void> {
  const [stored, stuck] = [await storedBuild(), failure.peek() && failure.peek() !== "offline"];
  if (stored === thisBuild() || stuck) return;
  const wanted = stored ? (await bytesMissing()) <= UNASKED_BYTES : wish.peek() === "fetching";
  if (wanted) await download();
}

/** Saved games stay. */
export async function remove(): Promise<void> {
  setWish(null);
  running?.abort();
  failure.value = null;
  await caches.delete(CACHE);
}
