/** Cards slide between places: a card that appears starts from where it was last seen. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "./seats";

const SLIDE_MS = 260;
/** A card that left longer ago than this has not just moved: it was in another deal. */
const RECENT_MS = 200;

const lastSeen = new Map<string, { box: DOMRect; at: number }>();

type Flight = { tempo: number; from: Place | null; delay?: number };

/** A card that was nowhere in sight comes from the player at `from`, or just appears. */
export function useFlight(ref: RefObject<HTMLElement | null>, card: string, flight: Flight): void {
  const first = useRef(flight);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    slideIn(element, card, first.current);
    return () => {
      lastSeen.set(card, { box: element.getBoundingClientRect(), at: performance.now() });
    };
  }, [ref, card]);
}

function slideIn(element: HTMLElement, card: string, { tempo, from, delay = 0 }: Flight): void {
  if (!tempo || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const seen = lastSeen.get(card);
  const moved = seen && performance.now() - seen.at < RECENT_MS;
  const player = document.querySelector(`[data-place="${from}"] .portrait`);
  const start = moved ? seen.box : player?.getBoundingClientRect();
  const end = element.getBoundingClientRect();
  if (!start || !end.width) return;
  const x = start.x + start.width / 2 - (end.x + end.width / 2);
  const y = start.y + start.height / 2 - (end.y + end.height / 2);
  const size = moved ? start.width / end.width : 0.5;
  const turn = moved ? 0 : Math.sign(x) * 25;
  element.animate(
    [
      {
        transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`,
        opacity: +!!moved,
      },
      { opacity: 1, offset: 0.35 },
      { transform: "none", opacity: 1 },
    ],
    {
      duration: SLIDE_MS * Math.max(tempo, 0.6),
      delay: delay * tempo,
      easing: "cubic-bezier(0.2, 0.7, 0.2, 1)",
      fill: "backwards",
    },
  );
}
