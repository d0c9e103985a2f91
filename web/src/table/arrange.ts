/** Where each of my cards lies. It follows from the hand as dealt, so suits keep their places. */

import { isRed, rankOf, SUITS, suitOf } from "../shared/cards/deck";

/** `at` of `of` in a single row; on a phone, `atInRow` of `ofRow` in the `back` or front row. */
export type Held = {
  card: string;
  at: number;
  of: number;
  back: boolean;
  atInRow: number;
  ofRow: number;
};

const ROW = 7;

export function arrange(hand: string[], played: string[], ascending: boolean): Held[] {
  const dealt = sorted([...hand, ...played], ascending);
  const backRow = hand.length > ROW ? dealt.slice(0, backRowSize(dealt)) : [];
  const cards = dealt.filter((card) => hand.includes(card));
  return cards.map((card, at) => {
    const back = backRow.includes(card);
    const row = cards.filter((other) => backRow.includes(other) === back);
    return { card, at, of: cards.length, back, atInRow: row.indexOf(card), ofRow: row.length };
  });
}

function sorted(cards: string[], ascending: boolean): string[] {
  const held = SUITS.filter((suit) => cards.some((card) => suitOf(card) === suit));
  const [reds, blacks] = [held.filter(isRed), held.filter((suit) => !isRed(suit))];
  const [outer, inner] = reds.length > blacks.length ? [reds, blacks] : [blacks, reds];
  const suits = [outer[0], inner[0], outer[1], inner[1]];
  return [...cards].sort(
    (a, b) =>
      suits.indexOf(suitOf(a)) - suits.indexOf(suitOf(b)) ||
      (rankOf(a) - rankOf(b)) * (ascending ? 1 : -1),
  );
}

/** Six, or seven if that keeps a suit in one row. */
function backRowSize(dealt: string[]): number {
  const splitsSuit = (size: number) => dealt[size - 1]?.[0] === dealt[size]?.[0];
  return splitsSuit(ROW - 1) && !splitsSuit(ROW) ? ROW : ROW - 1;
}
