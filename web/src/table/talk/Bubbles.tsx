import { useLayoutEffect, useRef } from "preact/hooks";
import type { Said } from "../../shared/generated/wire";
import type { Chat } from "./chat";
import { Line } from "./Line";
import { type Box, type Floor, MARGIN, overlap, spotFor } from "./spot";

const NEVER = [
  ".card, .arena-middle, .tray", // Cards, and where they are about to land.
  ".game-bar, .plate, .tally, .call", // The score, the bids and the tricks taken.
  ".pad, .advice, .my-say > *, .my-offer", // What a move is asked for and made with.
  ".talk-bubble[data-placed]",
].join();
const RATHER = "button, a, header, h1, p, bdi, .avatar, .label, .paper, .room-table, .room-vacant";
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
  const speaker = `[data-speaker="${line.seat}"]`;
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
      const seated = boxes(speaker)[0];
      // A spectator speaks from the chat's button, as everyone does between hands.
      const from = seated ?? boxes(".talk-button")[0];
      // The bubble may lie on its own speaker's name.
      const chair = document.querySelector(speaker)?.closest<HTMLElement>(".player")?.dataset.place;
      const rather = boxes(`:is(${RATHER}):not(.player[data-place="${chair}"] bdi)`);
      const floor = { width: innerWidth, height: innerHeight, never, rather };
      const shapes = seated ? ["wide", "narrow", "nameless", "brief"] : ["wide", "narrow", "brief"];
      bubble.toggleAttribute("data-placed", !!from && place(bubble, from, floor, shapes));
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
function place(bubble: HTMLElement, speaker: Box, floor: Floor, shapes: string[]): boolean {
  const words = bubble.lastElementChild as HTMLElement;
  let best: [string, Box] | null = null;
  for (const shape of shapes) {
    bubble.dataset.shape = shape;
    const cut = words.scrollHeight > words.clientHeight + 4;
    if (cut && (shape === "narrow" || shape === "nameless")) continue;
    const spot = spotFor(bubble.getBoundingClientRect(), speaker, floor);
    if (spot && near(spot, speaker)) {
      best = [shape, spot];
      break;
    }
    if (spot && shape !== "nameless") best ??= [shape, spot];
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
  bubble.style.transform = `translate(${spot.left}px, ${spot.top}px)`;
  bubble.style.setProperty("--tail-x", along(x, spot.left, spot.right, !beside));
  bubble.style.setProperty("--tail-y", along(y, spot.top, spot.bottom, beside));
  bubble.toggleAttribute("data-tail", near(spot, speaker));
}
