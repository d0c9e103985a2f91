/** Who sits where, as seen from my chair. A spectator looks over seat 0's shoulder. */

import type { Board, State, View } from "../wire";

/** A state with cards on the table. */
export type Dealt = State & { view: View; board: Board };
export type Place = "bottom" | "right" | "top" | "left";
export type Side = "us" | "them";

const PLACES: Place[] = ["bottom", "right", "top", "left"];

export const SIDES: Side[] = ["us", "them"];

export const isDealt = (state: State): state is Dealt => !!state.view && !!state.board;

/** Syrian 41 and 400, where each player bids and scores alone. */
export const ownBids = (state: Dealt): boolean => state.view.scores.length === 4;

/** Whether anyone but me and the bots sits here. */
export const withPeople = ({ seats, you }: State): boolean =>
  seats.some((sitter, seat) => seat !== you && !sitter?.bot);

export function placeOf(state: State, seat: number): Place {
  return PLACES[(seat - (state.you ?? 0) + 4) % 4] ?? "bottom";
}

export function seatAt(state: State, place: Place): number {
  return ((state.you ?? 0) + PLACES.indexOf(place)) % 4;
}

/** Takes a team's number as well as a seat's. */
export function sideOf(state: State, seat: number): Side {
  return seat % 2 === (state.you ?? 0) % 2 ? "us" : "them";
}

export function teamOn(state: State, side: Side): number {
  return seatAt(state, side === "us" ? "bottom" : "right") % 2;
}

export function pairOn(state: State, side: Side): [number, number] {
  const first = seatAt(state, side === "us" ? "bottom" : "right");
  return [first, (first + 2) % 4];
}

/** Whose scores there are, ours first: the two teams or, where each scores alone, the four seats. */
export const scorers = (state: Dealt): number[] =>
  SIDES.flatMap((side) => (ownBids(state) ? pairOn(state, side) : teamOn(state, side)));

export function teamTricks(tricks: number[], team: number): number {
  return (tricks[team] ?? 0) + (tricks[team + 2] ?? 0);
}

export function lastCall(view: View, seat: number | null): string | undefined {
  return view.calls.filter(([caller]) => caller === seat).at(-1)?.[1];
}

export function bidTotal(view: View): number {
  return view.calls.reduce((total, [, bid]) => total + Number(bid), 0);
}

/** From the first lead being due until the next deal, unless this one was thrown in. */
export const inPlay = (view: View): boolean => view.phase === "play" || view.plays.length > 0;
