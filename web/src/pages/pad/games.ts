/** A pad's games as the server last scored them, with the waiting edits laid over, unscored. */

import type { PadEdit, PadGame, PadHand, SetUpGame, UndoEdit } from "../../shared/generated/wire";
import type { Kept } from "../../shared/pads/kept";
import { hasSuitBids, scoresBySeat, settingOf } from "../../shared/rules/games";

export type Written = PadHand["written"];
export type Terms = Pick<PadGame, "rules" | "names" | "dealer">;

/** `scored` is null while a change to the hand waits, and `written` too if that deletes it. */
export type Row = { id: string; written: Written | null; scored: PadHand | null };
export type Game = Terms & { id: string; rows: Row[]; scored: PadGame | null; waiting: boolean };

function sift(edits: PadEdit[]) {
  const undone = new Set<string>();
  for (const edit of [...edits].reverse()) {
    if (edit.type === "undo" && !undone.has(edit.id)) undone.add(edit.edit);
  }
  const inForce = edits.filter(
    (edit): edit is Exclude<PadEdit, UndoEdit> => edit.type !== "undo" && !undone.has(edit.id),
  );
  return { undone, inForce };
}

export function gamesOf({ view, waiting }: Kept): Game[] {
  const games = (view?.games ?? []).map((scored): Game => {
    const { id, rules, names, dealer, hands } = scored;
    const rows = hands.map((hand) => ({ id: hand.id, written: hand.written, scored: hand }));
    return { id, rules, names, dealer, rows, scored, waiting: false };
  });
  const { undone, inForce } = sift(waiting);
  for (const edit of view?.undoable.filter(({ id }) => undone.has(id)).reverse() ?? []) {
    const game = games.find(({ id }) => id === edit.game);
    const row = game?.rows.find(({ id }) => id === edit.hand);
    if (game) game.waiting = true;
    if (row) Object.assign(row, { written: edit.was, scored: null });
  }
  // Only the server knows what a redo brings back, and to which game.
  const named = new Set([...waiting, ...(view?.undoable ?? [])].map(({ id }) => id));
  if ([...undone].some((id) => !named.has(id))) for (const game of games) game.waiting = true;
  for (const edit of inForce) {
    const game = games.find(({ id }) => id === edit.game);
    if (edit.type === "set_up") {
      const { names, dealer } = edit;
      const terms = { rules: edit.rules as Terms["rules"], names, dealer, waiting: true };
      if (game) Object.assign(game, terms);
      else games.push({ id: edit.game, rows: [], scored: null, ...terms });
    } else if (game) {
      const row = { id: edit.hand, written: edit.written, scored: null };
      const [at = -1, before = -1] = [edit.hand, edit.before].map((hand) =>
        game.rows.findIndex(({ id }) => id === hand),
      );
      if (at >= 0) game.rows[at] = row;
      else game.rows.splice(before >= 0 ? before : game.rows.length, 0, row);
      game.waiting = true;
    }
  }
  return games;
}

/** The edit that Undo would take back. The one that began the pad stays. */
export function lastEdit({ view, waiting }: Kept): { id: string; game: string } | undefined {
  const { undone, inForce } = sift(view ? waiting : waiting.slice(1));
  return inForce.at(-1) ?? view?.undoable.filter(({ id }) => !undone.has(id)).at(-1);
}

/** The last hand, if its bids are written and its tricks are not. */
export function inPlay({ rows }: Game): Row | undefined {
  const last = rows.at(-1);
  return last?.written && "tricks" in last.written && last.written.tricks === null
    ? last
    : undefined;
}

/** What the server says of the game, unless waiting edits may have changed it. */
export const settled = (game: Game): PadGame | null => (game.waiting ? null : game.scored);

export const byTeam = ({ rules }: Terms): boolean => !scoresBySeat(rules);

export const STAKES = [1, 2, 4] as const;
export type Stake = (typeof STAKES)[number];

/** What a bid's points may be multiplied by in this game. */
export const stakesOf = ({ rules }: Terms): Stake[] =>
  STAKES.slice(0, 1 + Number(hasSuitBids(rules)) + Number(!!settingOf(rules, "redouble")));

export const SEATS = [0, 1, 2, 3];
export const sideOf = (seat: number) => (seat % 2 ? "them" : "us");

/** The seats, or in Tarneeb the teams, that have a score. */
export const columnsOf = (game: Terms): number[] => SEATS.slice(0, byTeam(game) ? 2 : 4);

export const seatsOf = (game: Terms, column: number): number[] =>
  byTeam(game) ? [column, column + 2] : [column];

export function setUp(id: string, game: string, { rules, names, dealer }: Terms): SetUpGame {
  return { type: "set_up", id, game, rules, names: names as SetUpGame["names"], dealer };
}
