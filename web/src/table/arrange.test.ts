import { expect, test } from "vitest";
import { arrange } from "./arrange";

const cards = (text: string) => text.split(" ");
const HAND = cards("SA S4 HQ HT H4 H2 DA DJ D7 CA CK CJ C7");
const order = (hand: string[], played: string[] = [], ascending = false) =>
  arrange(hand, played, ascending).map(({ card }) => card);
const without = (played: string[]) => HAND.filter((card) => !played.includes(card));

test("suits alternate in colour and ranks descend", () => {
  expect(order(HAND)).toEqual(cards("SA S4 HQ HT H4 H2 CA CK CJ C7 DA DJ D7"));
});

test("ranks ascend by a setting", () => {
  expect(order(cards("SA ST S2 HK H3"), [], true)).toEqual(cards("S2 ST SA H3 HK"));
});

test("of three suits, the odd colour goes in the middle", () => {
  expect(order(cards("SA H2 D3"))).toEqual(cards("H2 SA D3"));
  expect(order(cards("SA C2 D3"))).toEqual(cards("SA D3 C2"));
});

test("suits keep their places when one runs out", () => {
  const played = cards("SA S4");
  expect(order(without(played), played)).toEqual(order(HAND).slice(2));
});

test("cards keep their row until seven remain", () => {
  const back = (played: string[]) =>
    arrange(without(played), played, false).flatMap((held) => (held.back ? held.card : []));
  expect(back([])).toEqual(cards("SA S4 HQ HT H4 H2"));
  expect(back(cards("SA S4 HQ HT H4"))).toEqual(["H2"]);
  expect(back(cards("SA CA CK CJ C7 DA"))).toEqual([]);
});

test("the back row takes a seventh card to keep a suit whole", () => {
  const held = arrange(cards("SA S4 S3 HQ HT H4 H2 DA DJ D7 CA CK CJ"), [], false);
  expect(held.filter(({ back }) => back)).toHaveLength(7);
});
