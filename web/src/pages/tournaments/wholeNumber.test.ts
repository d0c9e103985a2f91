import { expect, test } from "vitest";
import { wholeNumber } from "./wholeNumber";

test("a score is read as people type it", () => {
  const typed = ["41", " +41 ", "٤١", "۴۱", "-8", "−٨", "\u200f8-", "0"];
  expect(typed.map(wholeNumber)).toEqual([41, 41, 41, 41, -8, -8, -8, 0]);
});

test("anything else is no score", () => {
  for (const text of ["", "-", "4.5", "-8-", "12345", "x"]) expect(wholeNumber(text)).toBeNull();
});
