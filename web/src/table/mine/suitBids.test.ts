import { expect, test } from "vitest";
import { partsOf, withTricks, withTrump } from "./suitBids";

const AFTER_7H = ["pass", "7S", "7NT", "8C", "8D", "8H", "8S", "8NT", "9C", "double"];

test("a trump alone chooses the lowest bid that has it", () => {
  expect(withTrump("", "S", AFTER_7H)).toBe("7S");
  expect(withTrump("double", "C", AFTER_7H)).toBe("8C");
});

test("the number stays while it can be bid with the new trump", () => {
  expect(withTrump("8", "S", AFTER_7H)).toBe("8S");
  expect(withTrump("7S", "D", AFTER_7H)).toBe("8D");
});

test("a number that is too low for the chosen trump lets the trump go", () => {
  expect(withTricks("7NT", "8", AFTER_7H)).toBe("8NT");
  expect(withTricks("8C", "7", AFTER_7H)).toBe("7");
});

test("only a bid has keys of its own", () => {
  expect([partsOf("13NT"), partsOf("double")]).toEqual([["13", "NT"], []]);
});
