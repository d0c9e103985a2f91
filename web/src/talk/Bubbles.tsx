import { useLayoutEffect, useRef } from "preact/hooks";
import type { Said } from "../wire";
import type { Chat } from "./chat";
import { Line } from "./Line";
import { type Box, type Floor, MARGIN, overlap, spotFor } from "./spot";

/** Cards, where cards are about to land, and what a move is asked for and made with. */
const NEVER =
  ".card, .arena-middle, .tray, .plate, .pad, .advice, .my-say > *, .my-offer, .talk-bubble[data-placed]";
const RATHER =
  "button, a, header, h1, p, bdi, .avatar, .label, .call, .tally, .paper, .room-table, .room-vacant";
/** A card that only flies past is gone by then. */
const PATIENCE_MS = 350;

/** The newest words of each seat, and of the spectators, for a few seconds. */
export function Bubbles({ chat }: { chat: Chat }) {
  const newest = new Map(chat.fresh.value.map((line) => [line.seat, line]));
  return (
    <>
      {[...newest.values()].map((line) => (
        <Bubble key={line.id} line={line} />
      ))}
    </>
  );
}

function Bubble({ line }: { line: Said }) {
  const bubble = useRef<HTMLDivElement>(null);
  const speaker = line.seat === null ? ".talk-button" : `[data-speaker="${line.seat}"]`;
  useLayoutEffect(
    () => (bubble.current ? keepClear(bubble.current, speaker) : undefined),
    [speaker],
  );
  return (
    <div class="talk-bubble" aria-hidden="true" ref={bubble}>
      <Line line={line} />
    </div>
  );
}

/** Looks before every frame. The bubble hides from a card at once, and moves if the card stays. */
function keepClear(bubble: HTMLElement, speaker: string): () => void {
  const boxes = (selector: string) =>
    [...document.querySelectorAll(selector)]
      .filter((thing) => !bubble.contains(thing) && !thing.closest(".visually-hidden"))
      .map((thing) => thing.getBoundingClientRect())
      .filter((box) => box.width > 0);
  let [frame, clearAt, screen] = [0, -Infinity, ""];
  const sizes = () => [innerWidth, innerHeight, bubble.offsetWidth, bubble.offsetHeight].join();
  const look = () => {
    const [never, now] = [boxes(NEVER), performance.now()];
    if (sizes() !== screen || now - clearAt > PATIENCE_MS) {
      const from = boxes(speaker)[0] ?? boxes(".talk-button")[0];
      const floor = { width: innerWidth, height: innerHeight, never, rather: boxes(RATHER) };
      bubble.toggleAttribute("data-placed", !!from && place(bubble, from, floor));
      [clearAt, screen] = [now, sizes()];
    }
    const box = bubble.getBoundingClientRect();
    const clear = "placed" in bubble.dataset && !never.some((thing) => overlap(box, thing));
    if (clear) clearAt = now;
    bubble.style.visibility = clear ? "visible" : "hidden";
    frame = requestAnimationFrame(look);
  };
  look();
  return () => cancelAnimationFrame(frame);
}

const near = (spot: Box, speaker: Box) => overlap(spot, speaker, 6 * MARGIN) > 0;

/** The first shape that fits beside the speaker or, failing that, anywhere. False if none does. */
function place(bubble: HTMLElement, speaker: Box, floor: Floor): boolean {
  const words = bubble.lastElementChild as HTMLElement;
  let best: [string, Box] | null = null;
  for (const shape of ["wide", "narrow", "brief"]) {
    bubble.dataset.shape = shape;
    if (shape === "narrow" && words.scrollHeight > words.clientHeight + 4) continue;
    const spot = spotFor(bubble.getBoundingClientRect(), speaker, floor);
    if (spot && (!best || near(spot, speaker))) best = [shape, spot];
    if (spot && near(spot, speaker)) break;
  }
  if (!best) return false;
  bubble.dataset.shape = best[0];
  put(bubble, best[1], speaker);
  return true;
}

/** The tail is on the side that faces the speaker, if they are near enough to point at. */
function put(bubble: HTMLElement, spot: Box, speaker: Box): void {
  const along = (middle: number, from: number, to: number, facing: boolean) => {
    const corner = facing ? 16 : 0;
    return `${Math.min(Math.max(middle - from, corner), to - from - corner)}px`;
  };
  const beside = spot.left >= speaker.right || spot.right <= speaker.left;
  const [x, y] = [(speaker.left + speaker.right) / 2, (speaker.top + speaker.bottom) / 2];
  bubble.style.translate = `${spot.left}px ${spot.top}px`;
  bubble.style.setProperty("--tail-x", along(x, spot.left, spot.right, !beside));
  bubble.style.setProperty("--tail-y", along(y, spot.top, spot.bottom, beside));
  bubble.toggleAttribute("data-tail", near(spot, speaker));
}
