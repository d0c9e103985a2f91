/** Where in a game the reader is. The address follows it, so a reload or a link comes back. */

import type { Replay } from "../../shared/generated/wire";
import { reviewLink } from "../../shared/reviewLinks";

/** `hand` is an index into the replay's hands. */
export type Place = { hand: number; seat: number; step: number };

/** A thrown-in deal has no row on the score sheet, so it goes by its index. */
function nameOf({ hands }: Replay, index: number): string {
  const line = hands[index]?.line;
  return line && !line.thrown_in ? String(line.number) : `x${index}`;
}

export function placeIn(replay: Replay, query: string): Place {
  const { hands, winner, you } = replay;
  const asked = new URLSearchParams(query);
  const number = (name: string, most: number) => {
    const value = asked.get(name) ?? "";
    return /^\d+$/.test(value) && Number(value) <= most ? Number(value) : undefined;
  };
  const played = hands.flatMap(({ line }, index) => (line.thrown_in ? [] : [index]));
  const mine = played.filter((index) => hands[index]?.sitters.includes(you ?? -1));
  const usual = (mine.length ? mine : played).at(winner === null && !replay.record ? -1 : 0) ?? 0;
  const named = hands.findIndex((_, index) => nameOf(replay, index) === asked.get("hand"));
  const hand = named < 0 ? usual : named;
  const { sitters = [], turns = [] } = hands[hand] ?? {};
  const seats = [
    sitters.indexOf(you ?? -1),
    sitters.findIndex((sitter) => !replay.players[sitter]?.bot),
  ];
  const seat = number("seat", 3) ?? seats.find((each) => each >= 0) ?? 0;
  return { hand, seat, step: number("step", turns.length) ?? 0 };
}

export function linkTo(game: string, replay: Replay, { hand, seat, step }: Place): string {
  return reviewLink(game, { hand: nameOf(replay, hand), seat, step: step || undefined });
}
