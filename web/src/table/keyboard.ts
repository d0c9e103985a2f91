/** Arrows move along whatever the table offers, and the focus follows the question. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const OFFERS = '.pad button:enabled, .hand-card:enabled:not([data-offer="dimmed"]), .go-on:enabled';
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const offers = () => [...document.querySelectorAll<HTMLElement>(OFFERS)];
const inSheet = () => document.querySelector("dialog[open]") !== null;

/** `question` changes whenever I am asked something new, and is false while I am not. */
export function useKeyboard(question: string | false): void {
  const typing = useRef(false);
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      typing.current = true;
      if (inSheet() || event.altKey || event.metaKey || event.ctrlKey) return;
      // A held key would answer every question that follows.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const step = STEPS[event.key];
      if (step) move(step);
    };
    const pointed = () => {
      typing.current = false;
    };
    addEventListener("keydown", pressed);
    addEventListener("pointerdown", pointed);
    return () => {
      removeEventListener("keydown", pressed);
      removeEventListener("pointerdown", pointed);
    };
  }, []);
  useEffect(() => {
    const all = offers();
    const lost = !all.includes(document.activeElement as HTMLElement);
    if (question && typing.current && lost && !inSheet()) all[0]?.focus();
  }, [question]);
}

function move(step: number): void {
  const all = offers();
  const at = all.indexOf(document.activeElement as HTMLElement);
  const mirrored = all[0] && getComputedStyle(all[0]).direction === "rtl";
  all.at(at < 0 ? 0 : (at + (mirrored ? -step : step)) % all.length)?.focus();
}
