import { expect, test } from "vitest";
import type { PadEdit, PadView } from "../../shared/generated/wire";
import { gamesOf, lastEdit, type Written } from "./games";

const took = (tricks: number): Written => ({ type: "contract", declarer: 0, bid: 7, tricks });
const undo = (id: string, edit: string): PadEdit => ({ type: "undo", id, edit });

/** One hand, written with 7 tricks and corrected to 8, then to 9. */
const view = {
  games: [{ id: "game", hands: [{ id: "hand", written: took(9) }] }],
  undoable: [
    { id: "seven", game: "game", hand: "hand", was: null },
    { id: "eight", game: "game", hand: "hand", was: took(7) },
    { id: "nine", game: "game", hand: "hand", was: took(8) },
  ],
} as PadView;
const padWith = (...waiting: PadEdit[]) => ({ id: "pad", view, waiting });

test("undoing with no connection shows the hand as it was, unscored", () => {
  const pad = padWith(undo("a", "nine"), undo("b", "eight"));
  expect(gamesOf(pad)[0]?.rows).toEqual([{ id: "hand", written: took(7), scored: null }]);
  expect(lastEdit(pad)?.id).toBe("seven");
});

test("an undo and its redo leave the server's score standing", () => {
  expect(gamesOf(padWith(undo("a", "nine"), undo("b", "a")))).toEqual(gamesOf(padWith()));
});

test("redoing what the server has already undone puts its totals in doubt", () => {
  expect(gamesOf(padWith(undo("b", "sent earlier")))[0]?.waiting).toBe(true);
});
