/** A hand while it is being entered: the text of its bid cells, then of as many trick cells. */

import { readCounts } from "./counts";
import type { Stake, Written } from "./games";

export type Draft = { cells: string[]; declarer: number | null; waived: boolean; stake: Stake };

type Four = [number, number, number, number];

export function draftOf(written: Written | null | undefined, byTeam: boolean): Draft {
  const blank = {
    cells: Array<string>(byTeam ? 2 : 8).fill(""),
    declarer: null,
    waived: false,
    stake: 1 as const,
  };
  const filled = (counts: (number | null)[]) => blank.cells.map((_, at) => `${counts[at] ?? ""}`);
  if (written?.type === "contract" && byTeam) {
    return {
      ...blank,
      declarer: written.declarer,
      stake: written.stake ?? 1,
      cells: filled([written.bid, written.tricks]),
    };
  }
  if (written?.type === "bids" && !byTeam) {
    const cells = filled([...written.bids, ...(written.tricks ?? [])]);
    return { ...blank, cells, waived: written.waived ?? false };
  }
  return blank;
}

export const countIn = (cell: string): number | undefined => readCounts(cell)?.[0];

/** The hand once its bids are complete. It has no tricks until they are complete too. */
export function writtenOf({ cells, declarer, waived, stake }: Draft): Written | null {
  const counts = cells.map(countIn);
  const [bids, tricks] = [counts.slice(0, cells.length / 2), counts.slice(cells.length / 2)];
  if (bids.includes(undefined)) return null;
  if (bids.length > 1) {
    const taken = tricks.includes(undefined) ? null : (tricks as Four);
    return { type: "bids", bids: bids as Four, tricks: taken, waived };
  }
  if (declarer === null) return null;
  return { type: "contract", declarer, bid: bids[0] as number, tricks: tricks[0] ?? null, stake };
}

/** Several numbers pasted at once spread over the cells that follow. */
export function typed(cells: string[], at: number, text: string): string[] {
  const counts = readCounts(text) ?? [];
  const texts = counts.length > 1 ? counts.map(String) : [text];
  return cells.map((cell, index) => texts[index - at] ?? cell);
}

/** The next empty cell round from `at`, bids before tricks. */
export function nextEmpty(cells: string[], at: number): number | undefined {
  const half = cells.length / 2;
  const round = Array.from({ length: half }, (_, step) => (at + 1 + step) % half);
  const order = [...round, ...round.map((cell) => cell + half)];
  const fresh = cells.slice(half).every((cell) => !cell);
  if (fresh && cells.slice(0, half).every(Boolean)) return half;
  return order.find((cell) => !cells[cell]);
}
