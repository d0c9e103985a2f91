/** Small pieces that the felt, the bar and the score sheet all use. */

import type { State } from "../shared/generated/wire";
import { Avatar } from "../shared/ui";
import "./parts.css";
import { pairOn, type Side } from "./seats";
import { common, pairName } from "./words";

/** "Us" or "Them". A spectator is on neither side, and sees the pair's medallions. */
export function Team({ state, side, word }: { state: State; side: Side; word?: string }) {
  if (state.you !== null) return <span>{word ?? common()[side]}</span>;
  return (
    <span class="pair" role="img" aria-label={pairName(state, side)}>
      {pairOn(state, side).map((seat) => (
        <Avatar key={seat} seat={seat} side={side} />
      ))}
    </span>
  );
}

export function Count({ taken, needs }: { taken: number; needs: number }) {
  return (
    <span class="count">
      <b>{taken}</b> {common().of} {needs}
    </span>
  );
}

/** One mark for each trick needed, lit as they are taken. */
export function Marks({ taken, needs }: { taken: number; needs: number }) {
  return (
    <span class="marks" aria-hidden="true">
      {Array.from({ length: needs }, (_, at) => (
        <i key={at} data-lit={at < taken} />
      ))}
    </span>
  );
}

export function Star() {
  return (
    <svg class="eight-star" viewBox="0 0 100 100" aria-hidden="true">
      <use href="#star" />
      <use href="#star" x="3.5" y="3.5" width="93" height="93" />
    </svg>
  );
}
