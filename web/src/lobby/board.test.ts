import { expect, test } from "vitest";
import type { Listing } from "../wire";
import { steady } from "./board";

/** A capital is a table with a free seat. */
const tables = (letters: string) =>
  [...letters].map((it) => ({ id: it.toLowerCase(), free: Number(it < "a") }) as Listing);

test("tables keep their places, a new one goes last, and one that fills up goes below", () => {
  expect(steady(tables("ABCd"), tables("ECBad"))).toEqual(tables("BCEad"));
});
