import { expect, test } from "vitest";
import { arabicIndic, rewritten } from "./numerals";

test("numbers, their points and their per cent signs are rewritten, but not a full stop", () => {
  expect(arabicIndic("3 من 10، خسارة 0.5 و 67%. إلى 41.", false)).toBe(
    "٣ من ١٠، خسارة ٠٫٥ و ٦٧٪. إلى ٤١.",
  );
});

test("an isolated name keeps its digits", () => {
  expect(arabicIndic("\u2068Omar 7\u2069: 9", false)).toBe("\u2068Omar 7\u2069: ٩");
});

test("in English a row of numbers keeps its order", () => {
  expect(arabicIndic("7–13, or 3 of 8", true)).toBe("٧\u200e–١٣, or ٣ of ٨");
});

test("words are rewritten at every depth", () => {
  const words = { list: ["a", { deep: "b" }], of: (count: number) => `c${count}`, most: 3 };
  const { list, of, most } = rewritten(words, (text) => text.toUpperCase());
  expect([list, of(2), most]).toEqual([["A", { deep: "B" }], "C2", 3]);
});
