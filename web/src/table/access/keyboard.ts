/** Arrows move along whatever the table offers, and the focus follows the question. */

import { useEffect, useLayoutEffect } from "preact/hooks";

const OFFERS =
  '.pad button:enabled, .hand-card:enabled:not([data-offer="dimmed"]), .tray .go-on:not(:disabled)';
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const ENDS: Record<string, number> = { Home: 0, End: -1 };

const offers = () => [...document.querySelectorAll<HTMLElement>(OFFERS)];
const elsewhere = () =>
  !!document.querySelector("dialog[open]") || !!document.activeElement?.closest(".talk-panel");

/** Known from before the table opens, so that its first question takes the focus too. */
let typing = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (typing = type === "keydown"), { capture: true });
}

/**
 * `question` changes whenever I am asked something new, and is false while I am not. A letter
 * presses the button that names it in `aria-keyshortcuts`.
 */
export function useKeyboard(question: string | false): void {
  useLayoutEffect(() => {
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);

  useEffect(() => {
    const all = offers();
    const lost = !all.includes(document.activeElement as HTMLElement);
    if (question && typing && lost && !elsewhere()) all[0]?.focus();
  }, [question]);
}

function pressed(event: KeyboardEvent): void {
  if (elsewhere() || event.altKey || event.metaKey || event.ctrlKey) return;
  // A held key would answer every question that follows.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const [step, end] = [STEPS[event.key], ENDS[event.key]];
  if (step) move(step);
  else if (end !== undefined) offers().at(end)?.focus();
  else if (!event.repeat) shortcut(event);
}

function move(step: number): void {
  const all = offers();
  const at = all.indexOf(document.activeElement as HTMLElement);
  const mirrored = all[0] && getComputedStyle(all[0]).direction === "rtl";
  all.at(at < 0 ? 0 : (at + (mirrored ? -step : step)) % all.length)?.focus();
}

/** On an Arabic layout a key goes by the Latin letter that is printed beside the Arabic one. */
function shortcut(event: KeyboardEvent): void {
  const letter = /^[a-z]$/i.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1];
  const button = letter && document.querySelector(`.game [aria-keyshortcuts="${letter}" i]`);
  if (!(button instanceof HTMLElement)) return;
  // Or the letter would be typed into a field that the button opens.
  event.preventDefault();
  button.click();
}
