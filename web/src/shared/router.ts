/** The address, and the Back button. Nothing else touches `history`. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tidyAddress } from "./links";

/**
 * Each open sheet has an extra entry, with the same page as the one before, so that Back is
 * noticed. `extra` counts them. Chrome skips entries that are added after Back, so none ever is.
 */
type Entry = { depth: number; extra: number };

const here = () => location.pathname + location.hash;
const tidy = () => history.replaceState(history.state, "", tidyAddress(location));

tidy();
export const path = signal(here());
/** Counts the times that Back or Forward has led to another address. */
export const travels = signal(0);

/** Every address since the page loaded, the latest last. */
export const visited: string[] = [];
path.subscribe((address) => visited.push(address));

/** The latest is told of Back. */
const listeners: (() => void)[] = [];
let entry = entryHere(0);
let address = location.href;

function entryHere(depth: number): Entry {
  if (typeof history.state?.depth !== "number") history.replaceState({ depth, extra: 0 }, "");
  return history.state;
}

function push(to: string, extra: number): void {
  entry = { depth: entry.depth + 1, extra };
  history.pushState(entry, "", to);
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(entry, "", to);
  else push(to, 0);
  address = location.href;
  path.value = here();
}

addEventListener("popstate", () => {
  const left = entry;
  entry = entryHere(left.depth + 1);
  // Forward, too, goes straight through an entry whose sheet has closed.
  const ahead = entry.depth > left.depth && location.href === address;
  if (ahead && entry.extra > listeners.length) return history.forward();
  if (!left.extra || entry.depth !== left.depth - 1) {
    tidy();
    address = location.href;
    path.value = here();
    travels.value++;
    return;
  }
  history.replaceState(entry, "", address);
  const listener = listeners.length >= left.extra && listeners.at(-1);
  // An extra entry is left in place when its sheet closes, and Back then goes straight through it.
  if (listener) listener();
  else history.back();
});

/** Back calls `listener` until the result is called. A `last` one lets any sheet close first. */
export function onBack(listener: () => void, { last = false } = {}): () => void {
  listeners[last ? "unshift" : "push"](listener);
  if (entry.extra < listeners.length) push(address, entry.extra + 1);
  return () => void listeners.splice(listeners.indexOf(listener), 1);
}

/** Back closes this, for as long as it is shown. */
export function useBackCloses(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => onBack(() => latest.current()), []);
}

/** Goes on back, from a listener. Home is what shows if nothing lies further back. */
export function keepGoingBack(): void {
  navigate("/", { replace: true });
  history.back();
}
