import { expect, test } from "vitest";
import { addressIn, tidyAddress } from "./links";

const ID = "0123456789abcdef0123";
const LINKS = [
  `/t/${ID}`,
  `/t/${ID}#join`,
  `/pad/${ID}`,
  `/review/${ID}4567?hand=2&seat=1`,
  "/lobby#pair-0123456789abcdef",
  "/me#Ab-_0123456789Ab-_0123456789Ab-_",
];
const TAILS = ["", ".", ")", ").", "،", "؟", "\u200f", " ", " يلا", "!", "*", "…", "»", ">", "/"];

test.each(LINKS)("%s is found whatever follows it", (link) => {
  for (const tail of TAILS) {
    expect(tidyAddress(new URL(`https://example.org${link}${tail}`))).toBe(link);
    expect(addressIn(`تعال نلعب: (\u202aexample.org${link}${tail}`)).toBe(link);
  }
});

test.each([
  ["/.", "/"],
  ["/rules/400،", "/rules/400"],
  [`/t/\u200e${ID.toUpperCase()}_`, `/t/${ID}`],
  ["/games/2/", "/games/2"],
])("%s means %s", (typed, meant) => {
  expect(tidyAddress(new URL(`https://example.org${typed}`))).toBe(meant);
});

test("a code is no link", () => {
  expect(addressIn("example.org/t/736T5D")).toBeNull();
});
