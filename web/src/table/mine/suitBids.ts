/** Choosing a bid by its number and its trump, in either order. */

import { bidIn } from "../../shared/cards/calls";

/** The keys that stand for a call: a bid's number and its trump. */
export function partsOf(call: string): string[] {
  const bid = bidIn(call);
  return bid ? [bid.tricks, bid.trump] : [];
}

/** The trump stays chosen if it can be bid with this number. */
export function withTricks(chosen: string, tricks: string, legal: string[]): string {
  const bid = tricks + (bidIn(chosen)?.trump ?? "");
  return legal.includes(bid) ? bid : tricks;
}

/** The number stays chosen if it can be bid with this trump, and is otherwise the lowest that can. */
export function withTrump(chosen: string, trump: string, legal: string[]): string {
  const bid = `${bidIn(chosen)?.tricks}${trump}`;
  return legal.includes(bid) ? bid : (legal.find((call) => bidIn(call)?.trump === trump) ?? "");
}
