import { type ReadonlySignal, signal } from "@preact/signals";

/** A value whose shape changes gets a new version, and the old key stays readable. */
const PREFIX = "tarneeb.v1.";

/** Stands in where the browser blocks storage or has filled it. */
const unsaved = new Map<string, unknown>();

/** Set for a moment, to tell the other tabs of an erasure. */
const ERASING = `${PREFIX}erasing`;
/** What this page last wrote under each key, as it may hear of an erasure a moment too late. */
const written = new Map<string, string>();

/** Why this page has stopped: it remembers a player who is no more, so it may store nothing. */
export const stopped = signal<Stop | null>(null);
export type Stop = "erased" | "signedOut" | "unknown";

export function load(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** False if the value will not outlast this page. */
export function save(key: string, value: unknown): boolean {
  if (stopped.peek()) return false;
  try {
    const text = JSON.stringify(value);
    localStorage.setItem(PREFIX + key, text);
    written.set(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

export function drop(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to drop.
  }
}

export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Only what is unsaved, then.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Forgets all that this browser has kept, and stops every page that is open in it. */
export function wipe(why: Stop = "erased"): void {
  stopped.value = why;
  // A page that is about to stop is told before it sees anything go, even if storage is full.
  const told = tellOtherTabs();
  for (const key of keysUnder("")) drop(key);
  if (!told) tellOtherTabs();
}

function tellOtherTabs(): boolean {
  try {
    localStorage.setItem(ERASING, JSON.stringify(stopped.peek()));
    localStorage.removeItem(ERASING);
    return true;
  } catch {
    return false;
  }
}

/** Only this page's own writes go: a tab that was asleep may wake beside a new guest's data. */
function heardOfErasure(why: Stop = "erased"): void {
  stopped.value = why;
  unsaved.clear();
  for (const [key, text] of written) if (JSON.stringify(load(key)) === text) drop(key);
}

globalThis.addEventListener?.("storage", ({ key, newValue }) => {
  if (key === ERASING && newValue && stopped.peek() !== "erased") {
    heardOfErasure(newValue.includes("signedOut") ? "signedOut" : "erased");
  }
});

// A page that is kept for the Back button hears no events.
let leftBehind = 0;
globalThis.addEventListener?.("pagehide", () => {
  leftBehind = keysUnder("").length;
});
globalThis.addEventListener?.("pageshow", ({ persisted }) => {
  if (persisted && leftBehind && !keysUnder("").length) heardOfErasure();
});

/** A remembered value that follows other tabs. `read` makes a sound one of whatever is stored. */
export function stored<T>(
  key: string,
  read: (raw: unknown) => T,
): [ReadonlySignal<T>, (value: T) => void] {
  const current = signal(read(load(key)));
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === PREFIX + key && !stopped.peek()) current.value = read(load(key));
  });
  const set = (value: T) => {
    save(key, value);
    current.value = value;
  };
  return [current, set];
}

export function fieldsOf(raw: unknown): Record<string, unknown> {
  return typeof raw === "object" && raw !== null && !Array.isArray(raw) ? { ...raw } : {};
}

export function oneOf<T, D>(raw: unknown, allowed: readonly T[], otherwise: D): T | D {
  return allowed.find((value) => value === raw) ?? otherwise;
}
