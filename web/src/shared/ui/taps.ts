/**
 * A tap does only what the player saw under their finger.
 *
 * After each tap, a small cover lies on that spot for a moment and takes the second half of a double
 * tap. It comes back if something else appears there soon after, as when a slow answer closes a
 * sheet. A control that is meant to be tapped quickly again opts out, with `data-repeats`.
 */

import { useEffect, useState } from "preact/hooks";
import "./taps.css";

/** How long it takes to notice a change, and to stop a finger that is already on its way. */
export const NOTICE_MS = 450;
/** A slow double tap is over by then. It matters where the second tap would reach something new. */
const SLOW_MS = 750;
/** How long a finger stays near its last tap. */
const HOVER_MS = 3000;
const CONTROLS = "a, button, label, summary, dialog, tbody";
const REPEATS = '[data-repeats], input:not([type="radio"], [type="checkbox"])';

const WATCHED = { childList: true, characterData: true, subtree: true, attributeFilter: ["open"] };

/** A countdown in a button does not make it another button. */
const labelOf = (control: Element | null) =>
  control?.closest("button")?.textContent?.replace(/\p{Nd}/gu, "");

export function guardTaps(): void {
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  let [x, y] = [0, 0];
  let seen: Element | null = null;
  let label: string | undefined;
  let lift: ReturnType<typeof setTimeout> | undefined;
  let forget: ReturnType<typeof setTimeout> | undefined;

  const controlThere = () =>
    document
      .elementsFromPoint(x, y)
      .find((element) => element !== cover)
      ?.closest(CONTROLS) ?? null;

  // Outside the top sheet, nothing can take a tap.
  const lay = () => {
    const holder = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (cover.parentNode !== holder) holder.append(cover);
  };
  const coverFor = (ms: number) => {
    clearTimeout(lift);
    lay();
    lift = setTimeout(() => {
      lift = undefined;
      cover.remove();
    }, ms);
  };
  const changes = new MutationObserver(() => {
    const now = controlThere();
    const changed = now !== seen || labelOf(now) !== label;
    if (now && changed && !now.closest(REPEATS)) coverFor(SLOW_MS);
    else if (lift !== undefined) lay();
    [seen, label] = [now, labelOf(now)];
  });

  const tapped = ({ target, detail, clientX, clientY }: MouseEvent) => {
    // A key press has no place, and neither has the click that a label passes to its field.
    const pointed = detail > 0 && target instanceof Element && target !== cover;
    if (!pointed) return;
    // The finger has moved on, so what appears at its last spot is seen before it is tapped.
    changes.disconnect();
    if (target.closest(REPEATS) || !target.closest(CONTROLS)) return;
    [x, y] = [clientX, clientY];
    seen = target.closest(CONTROLS);
    label = labelOf(seen);
    const { cursor } = getComputedStyle(target);
    Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, cursor });
    coverFor(NOTICE_MS);
    changes.observe(document.body, WATCHED);
    clearTimeout(forget);
    forget = setTimeout(() => changes.disconnect(), HOVER_MS);
  };
  addEventListener("click", tapped, { capture: true });
  // Or the field that the first tap opened would lose the focus, and the keyboard.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  cover.addEventListener("click", (event) => event.stopPropagation());
}

/** For `data-unseen` on controls that appear unasked: they take no tap until they can be seen. */
export function useUnseen(): boolean {
  const [unseen, setUnseen] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setUnseen(false), NOTICE_MS);
    return () => clearTimeout(timer);
  }, []);
  return unseen;
}
