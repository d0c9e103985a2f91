/** How a finished hand reads from my chair. The figures are all the server's. */

import type { Result } from "../../shared/generated/wire";
import { type Dealt, type Side, sideOf, teamOn } from "../seats";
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
export function remarks({ rules: { target } }: Dealt, result: Result): string[] {
  const [declarer, stake] = [result.declarer ?? 0, result.stake];
  const scored = result.points[declarer % 2] ?? 0;
  const told: Record<Result["remarks"][number], string> = {
    kaboot: t().kabootWorth(scored / stake),
    dear_failure: t().costs(result.bids[declarer] ?? 0, -scored / stake),
    doubled: t().doubled(stake),
    doubled_both: t().doubledBoth(stake),
    defenders_kaboot: t().defendersKaboot,
    needs_partner_not_negative: t().notYet.partner_not_negative(target),
    defenders_double: t().defendersGain.tricks,
    defenders_penalty: t().defendersGain.penalty,
    sunk: t().sunk(target),
    transfer: t().transfer,
    big_bids: t().bigBids,
    needs_partner_positive: t().notYet.partner_positive(target),
    needs_opponents_positive: t().notYet.opponents_positive(target),
  };
  return result.remarks.map((remark) => told[remark]);
}
