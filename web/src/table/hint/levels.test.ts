import { expect, test } from "vitest";
import { columnsOf } from "./levels";

const from = (lowest: number, ...percents: number[]) =>
  columnsOf(percents.map((percent, at) => ({ bid: lowest + at, chance: percent / 100 }))).map(
    (column) => Object.values(column).join(" "),
  );

test("each of Tarneeb's bids has a column of its own", () => {
  const columns = from(7, 61.4, 39, 18, 0.6, 0, 0, 0);
  expect(columns.slice(0, 4)).toEqual(["7 7 61 61", "8 8 39 39", "9 9 18 18", "10 10 1 1"]);
  expect(columns).toHaveLength(7);
});

test("a weak hand's hopeless bids share a column", () => {
  const columns = from(2, 100, 92, 64, 19, 4, 2, 1, 0, 0, 0, 0, 0);
  expect([columns[0], columns[6], columns[7]]).toEqual(["2 2 100 100", "8 13 0 1", undefined]);
});

test("a strong hand's sure bids share one too", () => {
  const columns = from(2, 100, 100, 100, 100, 98, 85, 60, 30, 9, 2, 0, 0);
  expect([columns[0], columns[6]]).toEqual(["2 5 100 100", "11 13 0 2"]);
});
