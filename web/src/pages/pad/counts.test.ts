import { expect, test } from "vitest";
import { readCounts } from "./counts";

test.each([
  ["13", [13]],
  ["١٣", [13]],
  ["۱۰", [10]],
  ["７", [7]],
  ["\u200f٨\u200e", [8]],
  ["٣، ٤ 2,۵", [3, 4, 2, 5]],
  [" ", []],
  ["-3", null],
  ["٣٫٥", null],
  ["1e1", null],
  ["100", null],
  ["سبعة", null],
])("%s reads as %j", (text, counts) => {
  expect(readCounts(text)).toEqual(counts);
});
