import { expect, test } from "vitest";
import { columnsOf } from "./levels";

const from = (lowest: number, ...chances: number[]) =>
  columnsOf(chances.map((chance, at) => ({ bid: lowest + at, chance })));

test("every bid with a chance has a column of its own", () => {
  expect(from(12, 0.034, 0.006)).toEqual([
    { from: 12, to: 12, percent: 3 },
    { from: 13, to: 13, percent: 1 },
  ]);
});

test("the hopeless bids share a column", () => {
  expect(from(10, 0.2, 0.004, 0, 0)).toEqual([
    { from: 10, to: 10, percent: 20 },
    { from: 11, to: 13, percent: 0 },
  ]);
});
