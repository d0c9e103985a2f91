import type { Level } from "../wire";

export type Column = { from: number; to: number; percent: number };

/** A column for each bid, except that the hopeless ones at the end share one. */
export function columnsOf(levels: Level[]): Column[] {
  const columns: Column[] = [];
  for (const { bid, chance } of levels) {
    const percent = Math.round(100 * chance);
    const last = columns.at(-1);
    if (percent === 0 && last?.percent === 0) last.to = bid;
    else columns.push({ from: bid, to: bid, percent });
  }
  return columns;
}
