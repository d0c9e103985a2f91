import type { Level } from "../../shared/generated/wire";

/** The bids `from` to `to`. Where they differ, their chances lie from `least` to `most` percent. */
export type Column = { from: number; to: number; least: number; most: number };

/** What fits in one row on a small phone, and all that Tarneeb has. */
const MOST_COLUMNS = 7;

/** A column for each bid, if there is room; if not, the surest or the most hopeless share one. */
export function columnsOf(levels: Level[]): Column[] {
  const columns = levels.map(({ bid, chance }) => {
    const percent = Math.round(100 * chance);
    return { from: bid, to: bid, least: percent, most: percent };
  });
  while (columns.length > MOST_COLUMNS) {
    const [head, tail] = [joined(columns.slice(0, 2)), joined(columns.slice(-2))];
    if (head.most - head.least < tail.most - tail.least) columns.splice(0, 2, head);
    else columns.splice(-2, 2, tail);
  }
  return columns;
}

function joined(columns: Column[]): Column {
  return {
    from: Math.min(...columns.map(({ from }) => from)),
    to: Math.max(...columns.map(({ to }) => to)),
    least: Math.min(...columns.map(({ least }) => least)),
    most: Math.max(...columns.map(({ most }) => most)),
  };
}
