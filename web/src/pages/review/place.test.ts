import { expect, test } from "vitest";
import type { Replay } from "../../shared/generated/wire";
import { linkTo, placeIn } from "./place";

const hand = (number: number, thrown_in: boolean, sitters = [0, 1, 2, 3]) => ({
  line: { number, thrown_in },
  sitters,
  turns: Array(thrown_in ? 4 : 57),
});
const [bot, person] = [{ bot: "hard" }, { bot: null }];
/** Player 4 takes a bot's seat for the second hand, which is first thrown in. */
const game = (more: Partial<Replay>) =>
  ({
    players: [bot, person, bot, bot, person],
    hands: [hand(1, false), hand(2, true, [0, 1, 2, 4]), hand(2, false, [0, 1, 2, 4])],
    winner: 0,
    ...more,
  }) as Replay;

test("a bare link opens at my first hand or, while the game goes on, at the latest", () => {
  expect(placeIn(game({}), "")).toEqual({ hand: 0, seat: 1, step: 0 });
  expect(placeIn(game({ you: 4 }), "")).toEqual({ hand: 2, seat: 3, step: 0 });
  expect(placeIn(game({ winner: null }), "").hand).toBe(2);
});

test("a score sheet's row skips the deals thrown in, which have links of their own", () => {
  expect(placeIn(game({}), "?hand=2").hand).toBe(2);
  const place = { hand: 1, seat: 0, step: 4 };
  expect(placeIn(game({}), linkTo("g", game({}), place).split("?")[1] ?? "")).toEqual(place);
});

test("a place that is not in the game is ignored", () => {
  for (const query of ["?hand=9&seat=4&step=58", "?hand=-1&seat=x&step=1.5"]) {
    expect(placeIn(game({}), query)).toEqual(placeIn(game({}), ""));
  }
});
