/** A finished hand at one of its steps. Step n is the table after the hand's first n actions. */

import type { PlayedHand, Turn } from "../../shared/generated/wire";

export const TRICKS = 13;

export type Moment = {
  /** 0 during the auction. */
  trick: number;
  /** The auction so far, or the cards of this trick. */
  shown: Turn[];
  /** By seat. */
  gone: string[][];
  /** By seat, without the trick that is still on the table. */
  taken: number[];
  /** Whether the bids and the trump are settled. */
  settled: boolean;
};

/** How many actions come before the first card. */
export const auctionLength = ({ turns }: PlayedHand): number =>
  turns.filter((turn) => turn.phase !== "play").length;

/** The trick that an action belongs to, from 1; 0 for the auction. */
export const trickOf = (hand: PlayedHand, at: number): number =>
  Math.max(0, Math.floor((at - auctionLength(hand)) / 4) + 1);

/** The step at which a trick, or the auction, is complete. */
export const endOf = (hand: PlayedHand, trick: number): number =>
  Math.min(auctionLength(hand) + 4 * trick, hand.turns.length);

export const winnerOf = (hand: PlayedHand, trick: number): number | null =>
  hand.turns[endOf(hand, trick) - 1]?.winning ?? null;

export function momentOf(hand: PlayedHand, step: number): Moment {
  const trick = trickOf(hand, step - 1);
  const done = hand.turns.slice(0, step);
  // The last trick is counted while it lies there, since no step follows it.
  const swept = step === hand.turns.length ? trick : trick - 1;
  const winners = Array.from({ length: Math.max(0, swept) }, (_, at) => winnerOf(hand, at + 1));
  const cards = done.filter((turn) => turn.phase === "play");
  return {
    trick,
    shown: done.slice(trick && endOf(hand, trick - 1)),
    gone: hand.cards.map((_, seat) => cards.filter((t) => t.seat === seat).map((t) => t.action)),
    taken: hand.cards.map((_, seat) => winners.filter((winner) => winner === seat).length),
    settled: step >= auctionLength(hand) && !hand.line.thrown_in,
  };
}

/** The end of the next trick that is not yet complete, or of the one before this. */
export function trickAway(hand: PlayedHand, step: number, way: 1 | -1): number {
  if (way === 1) return endOf(hand, trickOf(hand, step));
  const trick = trickOf(hand, step - 1);
  return trick && endOf(hand, trick - 1);
}
