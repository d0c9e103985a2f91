/** What changed between two states, cut into the moments that a player should see. */

import type { Dealt } from "./seats";

/** A finished trick rests, then sweeps to its winner. */
export type Stage = "still" | "deal" | "rest" | "sweep";
export type Cue = "deal" | "call" | "trump" | "card" | "sweep" | "end";
export type Play = [seat: number, card: string];

/** `ms` is how long the moment holds the table at normal speed. */
export type Beat = { stage: Stage; ms: number; cue?: Cue };
/** `arrived` is on `performance.now()`, and is what the state's `ms_left` counts from. */
export type Scene = Beat & { state: Dealt; arrived: number };

/** Each is a little shorter than the server's pause, so that the page never falls behind. */
export const MS = { deal: 1000, call: 350, card: 260, rest: 900, sweep: 320 };

export function beatsBetween(before: Dealt | undefined, after: Dealt): Beat[] {
  const { view, board } = after;
  if (before?.board.deal !== board.deal) {
    return view.calls.length
      ? [{ stage: "still", ms: 0 }]
      : [
          { stage: "deal", ms: MS.deal, cue: "deal" },
          { stage: "still", ms: 0 },
        ];
  }
  if (view.plays.length > before.view.plays.length) {
    if (view.plays.length % 4) return [{ stage: "still", ms: MS.card, cue: "card" }];
    return [
      { stage: "rest", ms: MS.rest, cue: "card" },
      { stage: "sweep", ms: MS.sweep, cue: "sweep" },
      view.phase === "over" ? { stage: "still", ms: 0, cue: "end" } : { stage: "still", ms: 0 },
    ];
  }
  if (view.calls.length > before.view.calls.length) {
    return [{ stage: "still", ms: MS.call, cue: "call" }];
  }
  if (view.trump !== before.view.trump) return [{ stage: "still", ms: MS.call, cue: "trump" }];
  return [{ stage: "still", ms: 0 }];
}

/** The cards on the felt, and whose is the best. */
export function trickOf({ state: { view, board }, stage }: Scene) {
  const finished = stage === "rest" || stage === "sweep";
  const plays: Play[] = view.plays.slice(
    view.plays.length - (finished ? 4 : view.plays.length % 4),
  );
  return { plays, best: finished ? (board.winners.at(-1) ?? null) : board.winning };
}

/** The tricks swept up so far, by seat: one that still rests on the felt is not counted yet. */
export function tricksTaken({ state: { board }, stage }: Scene): number[] {
  const resting = stage === "rest" ? board.winners.at(-1) : undefined;
  return board.tricks.map((tricks, seat) => tricks - Number(seat === resting));
}

/** The finished hand, once its last trick has left the felt. */
export function resultOf({ state, stage }: Scene) {
  return state.view.phase === "over" && stage === "still" ? state.result : null;
}

/** The latest trick to have left the felt; it has no cards until one has. */
export function lastTrickOf({ state: { view, board }, stage }: Scene) {
  const swept = board.winners.length - Number(stage === "rest");
  const plays: Play[] = swept ? view.plays.slice(4 * swept - 4, 4 * swept) : [];
  return { plays, best: board.winners[swept - 1] ?? null };
}

/** Nobody's turn is shown while a finished trick rests. */
export function turnOf({ state, stage }: Scene): number | null {
  return stage === "rest" ? null : state.view.to_act;
}

/** The server scores a hand with its last card; the page waits until that trick is swept. */
export function scoresOf(scene: Scene): number[] {
  return resultOf(scene)?.totals ?? scene.state.view.scores;
}

export function linesOf(scene: Scene) {
  const { sheet, board } = scene.state;
  return resultOf(scene) ? sheet : sheet.filter((line) => line.number !== board.deal);
}
