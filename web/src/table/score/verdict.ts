/** How a finished hand reads from my chair. The figures are all the server's. */

import type { Result } from "../../wire";
import { type Dealt, ownBids, type Side, sideOf, teamOn, teamTricks } from "../seats";
import { t } from "./words";

/** `figure` goes in the star: a hand's points, or the winning score. */
export type Verdict = { headline: string; side: Side; figure: number | null };

export function verdict(state: Dealt, result: Result): Verdict {
  const { you } = state;
  const { winner, declarer, points, made } = result;
  if (winner !== null) {
    const side = sideOf(state, winner);
    const figure = Math.max(...result.totals.filter((_, at) => at % 2 === winner));
    return { headline: t().won[you === null ? "watching" : side], side, figure };
  }
  if (declarer === null) {
    if (you === null) return { headline: t().handOver, side: "us", figure: null };
    return {
      headline: (made[you] ? t().made : t().failed).me,
      side: "us",
      figure: points[you] ?? 0,
    };
  }
  const bidders = sideOf(state, declarer);
  const side = you !== null && points[you % 2] ? "us" : bidders;
  const outcome = (made[declarer] ? t().made : t().failed)[you === null ? "watching" : bidders];
  const headline = result.kaboot ? t().kaboot : outcome;
  return { headline, side, figure: points[teamOn(state, side)] ?? 0 };
}

/** Why the points are not simply the tricks or the bid, where they are not. */
export function remarks(state: Dealt, result: Result): string[] {
  return ownBids(state) ? ownBidRemarks(state, result) : contractRemarks(state, result);
}

function contractRemarks({ rules }: Dealt, result: Result): string[] {
  if (!("auction" in rules)) return [];
  const { bids, points, totals, kaboot, winner } = result;
  const declarer = result.declarer ?? 0;
  const defenders = (declarer + 1) % 2;
  const [bid = 0, scored = 0, gained = 0] = [
    bids[declarer] ?? 0,
    points[declarer % 2],
    points[defenders],
  ];
  const unlikeTricks = scored < 0 && gained !== teamTricks(result.tricks, defenders);
  return [
    kaboot && scored > 13 && t().kabootWorth(scored),
    scored < -bid && t().costs(bid, -scored),
    unlikeTricks && t().defendersGain[rules.defenders_gain],
    winner !== null && (totals[winner] ?? 0) < rules.target && t().sunk(rules.target),
  ].filter((remark) => remark !== false);
}

function ownBidRemarks({ rules }: Dealt, result: Result): string[] {
  if ("auction" in rules) return [];
  const { bids, made, points, totals, winner } = result;
  const shared = rules.failed_bid_to_opponents && made.includes(false);
  const big = !shared && points.some((scored, seat) => Math.abs(scored) > (bids[seat] ?? 0));
  const heldBack = winner === null && Math.max(...totals) >= rules.target;
  return [
    shared && t().transfer,
    big && t().bigBids,
    heldBack && t().notYet[rules.win_needs](rules.target),
  ].filter((remark) => remark !== false);
}
