import { expect, test } from "vitest";
import { type Box, overlap, spotFor } from "./spot";

const box = (left: number, top: number, width: number, height: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const SIZE = { width: 120, height: 44 };
const SCREEN = { width: 360, height: 640 };
const SPEAKER = box(156, 100, 48, 48);

test("a bubble sits beside its speaker, on the side where it hides nothing", () => {
  const spot = spotFor(SIZE, SPEAKER, {
    ...SCREEN,
    never: [box(0, 0, 360, 90), box(0, 170, 360, 470)],
    rather: [box(60, 110, 80, 20)],
  });
  expect(spot?.left).toBe(208);
});

test("it never covers a card, wherever the cards lie", () => {
  let seed = 7;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 20; round++) {
    const never = Array.from({ length: 12 }, () => box(random(300), random(550), 60, 84));
    const spot = spotFor(SIZE, SPEAKER, { ...SCREEN, never, rather: [] }) as Box;
    expect(never.filter((card) => overlap(spot, card))).toEqual([]);
    expect(overlap(spot, box(0, 0, 360, 640))).toBe(120 * 44);
  }
});

test("where the cards leave no room there is no bubble", () => {
  const never = [box(0, 40, 360, 560)];
  expect(spotFor(SIZE, SPEAKER, { ...SCREEN, never, rather: [] })).toBeNull();
});
