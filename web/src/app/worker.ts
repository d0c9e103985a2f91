/**
 * The service worker. Every page but an offline game is asked of the server first, so no browser is held to
 * an old build. Only when that fails does it give a copy: the one that was downloaded for offline
 * play, or else its own, which has the score pad and the rules.
 */

/** Written in by offline.ts. */
declare const KEPT: { build: string; files: string[] };

// The rest of the client needs the DOM's types, which cannot be mixed with a worker's.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Lasting & { request: Request; respondWith(answer: Promise<Response>): void };
type Pushed = Lasting & { data: { json(): { title: string; body: string; path: string } } | null };
type Tapped = Lasting & { notification: Notification };
declare const self: {
  addEventListener(type: "push", listener: (event: Pushed) => void): void;
  addEventListener(type: "notificationclick", listener: (event: Tapped) => void): void;
  registration: ServiceWorkerRegistration;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; openWindow(address: string): Promise<unknown> };
};

/** On a line that is up but carries nothing, a page that works offline waits no longer. */
const PATIENCE_MS = 3000;
/** After this, any other page says that the server cannot be reached, and what can be done. */
const LONGEST_MS = 10_000;
/** shared/offline/store.ts has the same name. It may hold an older build than this worker's. */
const DOWNLOAD = "offline-play";

const kept = (address: string, cacheName?: string) =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

async function keep(): Promise<void> {
  const page = await fetch("/");
  const html = await page.text();
  // While nodes are being upgraded, one may answer for another. The next visit tries again.
  if (!html.includes(KEPT.build)) throw new Error("the page is of another build");
  const cache = await caches.open(KEPT.build);
  await cache.addAll(KEPT.files);
  const headers = new Headers(page.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  await cache.put(
    "/",
    new Response(html.replace("<html", '<html data-offline="pad"'), { headers }),
  );
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => ![KEPT.build, DOWNLOAD].includes(name));
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function pageFor(request: Request, path: string): Promise<Response> {
  const downloaded = await kept("/", DOWNLOAD);
  // A game in this browser always gets the page that came with its engine.
  if (downloaded && path.startsWith("/t/local-")) return downloaded;
  const worksOffline = downloaded
    ? /^\/(pad|rules|offline|learn|puzzles)?(\/|$)/
    : /^\/(pad|rules|offline)(\/|$)/;
  const asked = fetch(request);
  const late = new Promise<null>((giveUp) =>
    setTimeout(giveUp, worksOffline.test(path) ? PATIENCE_MS : LONGEST_MS, null),
  );
  const answer = await Promise.race([asked.catch(() => null), late]);
  // A proxy in front of a stopped server answers 502 to 504.
  if (answer && answer.status < 502) return answer;
  return downloaded ?? (await kept("/", KEPT.build)) ?? asked;
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || /^\/(api|app)\/|^\/(healthz|metrics)$/.test(pathname)) return;
  if (request.mode === "navigate") {
    event.respondWith(pageFor(request, pathname));
  } else if (pathname.startsWith("/assets/") || KEPT.files.includes(pathname)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

self.addEventListener("push", (event) => {
  const { title = "Tarneeb", body, path = "/groups" } = event.data?.json() ?? {};
  // With the same tag, a group's new call takes the place of its last.
  event.waitUntil(self.registration.showNotification(title, { body, tag: path, data: path }));
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});

export {};
