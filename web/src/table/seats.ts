/** Who sits where, as seen from my chair. A spectator looks over seat 0's shoulder. */

import type { Board, State, View } from "../shared/generated/wire";
import { scoresBySeat } from "../shared/rules/games";

/** A state with cards on the table. */
export type Dealt = State & { view: View; board: Board };
/** The seat at the bottom of the screen, or null for a spectator. */
export type Viewpoint = Pick<State, "you">;
export type Place = "bottom" | "right" | "top" | "left";
export type Side = "us" | "them";

const PLACES: Place[] = ["bottom", "right", "top", "left"];

export const SIDES: Side[] = ["us", "them"];

export const isDealt = (state: State): state is Dealt => !!state.view && !!state.board;

/** Whether each player bids and scores alone. */
export const scoresAlone = (state: State): boolean => scoresBySeat(state.rules);

/** Whether anyone but me and the bots sits here. */
export const withPeople = ({ seats, you }: State): boolean =>
  seats.some((sitter, seat) => seat !== you && !sitter?.bot);

export function placeOf(state: Viewpoint, seat: number): Place {
  return PLACES[(seat - (state.you ?? 0) + 4) % 4] ?? "bottom";
}

export function seatAt(state: State, place: Place): number {
  return ((state.you ?? 0) + PLACES.indexOf(place)) % 4;
}

/** Takes a team's number as well as a seat's. */
export function sideOf(state: Viewpoint, seat: number): Side {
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
  SIDES.flatMap((side) => (scoresAlone(state) ? pairOn(state, side) : teamOn(state, side)));

export function teamTricks(tricks: number[], team: number): number {
  return (tricks[team] ?? 0) + (tricks[team + 2] ?? 0);
}

export function lastCall(view: View, seat: number | null): string | undefined {
  return view.calls.filter(([caller]) => caller === seat).at(-1)?.[1];
}

export function bidTotal({ bids }: Board): number {
  return bids.reduce<number>((total, bid) => total + (bid ?? 0), 0);
}

/** From the first lead being due until the next deal, unless this one was thrown in. */
export const inPlay = (view: View): boolean => view.phase === "play" || view.plays.length > 0;
