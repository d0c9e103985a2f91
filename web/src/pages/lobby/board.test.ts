import { expect, test } from "vitest";
import type { Listing } from "../../shared/generated/wire";
import { steady, withRoom } from "./board";

/** A capital is a table with a free seat. */
const tables = (letters: string) =>
  [...letters].map((it) => ({ id: it.toLowerCase(), free: Number(it < "a") }) as Listing);

test("tables keep their places, a new one goes last, and one that fills up goes below", () => {
  expect(steady(tables("ABCd"), tables("ECBad"))).toEqual(tables("BCEad"));
});

test("a seeker is offered only a table with room, at the very game that they asked for", () => {
  const fit = { free: 1, preset: "classic", target: 41, house_rules: false } as Listing;
  const unfit = [{ free: 0 }, { preset: "400" }, { target: 61 }, { house_rules: true }];
  const listed = [...unfit.map((odd) => ({ ...fit, ...odd })), fit];
  expect(withRoom(listed, "classic", 41)).toBe(fit);
});
