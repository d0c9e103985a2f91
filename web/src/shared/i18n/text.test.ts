import { expect, test } from "vitest";
import { nameIn } from "./text";

const SCOTLAND = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

test.each(["مُحَمَّد عَبْدُ الله", "Abu Ahmad Ali 🇱🇧", `Ali ${SCOTLAND}`])("%s is kept whole", (name) => {
  expect(nameIn(name, 16)).toBe(name);
});

test("a name is cut between characters, and nothing invisible counts", () => {
  expect(nameIn("\u200f Abu \u202e Ahmad Alii 🇱🇧🇸🇾", 16)).toBe("Abu Ahmad Alii 🇱🇧");
  expect(nameIn(`ab${"\u0301".repeat(200)}`, 16)).toBe("a");
  expect(nameIn("a\u{e0067}", 16)).toBe("a");
});
