import { type ReadonlySignal, signal } from "@preact/signals";

/** A value whose shape changes gets a new version, and the old key stays readable. */
const PREFIX = "tarneeb.v1.";

/** Stands in where the browser blocks storage or has filled it. */
const unsaved = new Map<string, unknown>();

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
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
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

/** Forgets all that this browser has kept. Remembered values stay as they are until a reload. */
export function wipe(): void {
  for (const key of keysUnder("")) drop(key);
}

/** A remembered value that follows other tabs. `read` makes a sound one of whatever is stored. */
export function stored<T>(
  key: string,
  read: (raw: unknown) => T,
): [ReadonlySignal<T>, (value: T) => void] {
  const current = signal(read(load(key)));
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === PREFIX + key) current.value = read(load(key));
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
