/**
 * Adds a game up here, while edits wait for the server. Every figure comes from the rules' tables,
 * and tests/offline/test_pad_scoring.py holds the result to the server's.
 */

import type { Fault, PadGame, PadHand } from "../../shared/generated/wire";
import { type Rules, scoresBySeat } from "../../shared/rules/games";
import { atScore, tableFor } from "./tables";

type Written = PadHand["written"];
type Entry<T> = Extract<Written, { type: T }>;
type Line = { fault: Fault | null; points: number[] | null };

const TRICKS = 13;
const SEATS = [0, 1, 2, 3];

const sum = (numbers: readonly number[]) => numbers.reduce((all, each) => all + each, 0);
const plus = (one: number[], other: number[]) => one.map((each, at) => each + (other[at] ?? 0));
/** Points that are listed from this seat's side, put in the table's order. */
const from = (seat: number, points: number[] = []) =>
  points.map((_, side) => points[(side + 4 - seat) % points.length] ?? 0);

const faulty = (cause: Fault["cause"], facts: Partial<Fault> = {}): Line => ({
  fault: { cause, seat: null, found: 0, limit: 0, risen_at: null, ...facts },
  points: null,
});

const lowestBid = (rules: Rules, score = 0) => atScore(tableFor(rules, "lowest_bid"), score);

function badBid(rules: Rules, seat: number, found: number, score = 0): Line | null {
  if (found > TRICKS) return faulty("high_bid", { seat, found, limit: TRICKS });
  const limit = lowestBid(rules, score);
  const risen_at = found >= lowestBid(rules) ? score : null;
  return found < limit ? faulty("low_bid", { seat, found, limit, risen_at }) : null;
}

function contractLine(rules: Rules, { declarer, bid, tricks, stake = 1 }: Entry<"contract">): Line {
  const [bad, fault] = [badBid(rules, declarer, bid), tableFor(rules, "stakes")[stake] ?? null];
  if (bad || fault || tricks === null) return bad ?? { fault, points: null };
  if (tricks > TRICKS) return faulty("many_tricks", { found: tricks, limit: TRICKS });
  return { fault, points: from(declarer, tableFor(rules, "contracts")[stake]?.[bid]?.[tricks]) };
}

function bidsLine(rules: Rules, { bids, tricks, waived }: Entry<"bids">, totals: number[]): Line {
  const scores = waived ? [0] : totals;
  const bad = bids.map((bid, seat) => badBid(rules, seat, bid, scores[seat])).find(Boolean);
  if (bad) return bad;
  const [found, top, least] = [sum(bids), Math.max(...scores), tableFor(rules, "lowest_total")];
  const limit = atScore(least, top);
  const risen_at = found >= atScore(least, 0) ? top : null;
  if (found < limit) return faulty("low_total", { found, limit, risen_at });
  if (!tricks) return { fault: null, points: null };
  if (sum(tricks) !== TRICKS) return faulty("tricks_total", { found: sum(tricks), limit: TRICKS });
  const bySeat = bids.map((bid, seat) => {
    const [failed, made] = atScore(tableFor(rules, "own_bids"), totals[seat] ?? 0)[bid] ?? [];
    return from(seat, (tricks[seat] ?? 0) >= bid ? made : failed);
  });
  return { fault: null, points: bySeat.reduce(plus) };
}

const thrownIn = (rules: Rules, { redeal }: Entry<"thrown_in">) =>
  tableFor(rules, "thrown_in")[redeal ? 1 : 0];

function lineOf(rules: Rules, written: Written, totals: number[]): Line {
  if (written.type === "thrown_in") {
    const { fault } = thrownIn(rules, written);
    return { fault, points: fault ? null : totals.map(() => 0) };
  }
  if (scoresBySeat(rules) !== (written.type === "bids")) return faulty("other_game");
  return written.type === "bids" ? bidsLine(rules, written, totals) : contractLine(rules, written);
}

function winnerAt(rules: Rules, totals: number[]): number | null {
  const { target, partner, rivals, sunk } = tableFor(rules, "winning");
  const of = (team: number) => totals.filter((_, side) => side % 2 === team);
  const [first, second] = [0, 1].map((team) => {
    const [ours, theirs] = [of(team), sum(of(1 - team))];
    const allowed = Math.min(...ours) >= (partner ?? -Infinity) && theirs >= (rivals ?? -Infinity);
    return (allowed && Math.max(...ours) >= target) || theirs <= (sunk ?? -Infinity);
  });
  if (!first || !second) return first ? 0 : second ? 1 : null;
  const lead = Math.max(...of(0)) - Math.max(...of(1)) || sum(of(0)) - sum(of(1));
  return lead ? Number(lead < 0) : null;
}

type Terms = Pick<PadGame, "id" | "rules" | "names" | "dealer">;

/** A faulty hand keeps its place and its dealer, and nobody wins until it is corrected. */
export function tally(terms: Terms, entries: Pick<PadHand, "id" | "written">[]): PadGame {
  const { id, rules, names } = terms;
  let totals = SEATS.slice(0, scoresBySeat(rules) ? 4 : 2).map(() => 0);
  let [dealer, winner, inDoubt] = [terms.dealer, null as number | null, false];
  const hands = entries.map(({ id, written }, at): PadHand => {
    let line = winner === null ? lineOf(rules, written, totals) : faulty("game_over");
    if (line.points) totals = plus(totals, line.points);
    else if (!line.fault && at < entries.length - 1) line = faulty("no_tricks");
    inDoubt ||= !line.points;
    if (!inDoubt) winner = winnerAt(rules, totals);
    const hand = { id, written, dealer, totals, ...line };
    dealer = (dealer + (written.type === "thrown_in" ? thrownIn(rules, written).step : 1)) % 4;
    return hand;
  });
  const lowest_bids = SEATS.map((seat) => lowestBid(rules, totals[seat]));
  const standing = { totals, winner, next_dealer: dealer, lowest_bids };
  return { id, rules, names, dealer: terms.dealer, hands, ...standing };
}
