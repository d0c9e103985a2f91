/** A pad's games: as the server last scored them or, while edits wait, as they add up here. */

import type {
  PadEdit,
  PadGame,
  PadHand,
  PadView,
  SetUpGame,
  UndoEdit,
  WriteHand,
} from "../../shared/generated/wire";
import type { Kept } from "../../shared/pads/kept";
import { scoresBySeat } from "../../shared/rules/games";
import { tableFor } from "./tables";
import { tally } from "./tally";

export type Written = PadHand["written"];
export type Terms = Pick<PadGame, "rules" | "names" | "dealer">;
export type Game = PadGame;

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

/** A view that version 0.1.0 kept has no edits, so these stand for them. */
const editsLike = ({ games }: PadView): PadEdit[] =>
  games.flatMap((game) => [
    setUp(`old ${game.id}`, game.id, game),
    ...game.hands.map(({ id, written }): WriteHand => {
      const corrected = { game: game.id, hand: id, written };
      return { type: "write", id: `old ${game.id} ${id}`, ...corrected };
    }),
  ]);

export function gamesOf({ view, waiting }: Kept): Game[] {
  if (!waiting.length) return view?.games ?? [];
  const known = view ? (view.edits ?? editsLike(view)) : [];
  const sent = new Set(known.map(({ id }) => id));
  const edits = [...known, ...waiting.filter(({ id }) => !sent.has(id))];
  // Places come from every edit, undone or not, so that a hand comes back where it was.
  const games = new Map<string, { terms: SetUpGame; places: string[] }>();
  for (const edit of edits) {
    if (edit.type === "set_up" && !games.has(edit.game)) {
      games.set(edit.game, { terms: edit, places: [] });
    } else if (edit.type === "write") {
      const places = games.get(edit.game)?.places ?? [];
      const at = places.indexOf(edit.before ?? "");
      if (!places.includes(edit.hand)) places.splice(at < 0 ? places.length : at, 0, edit.hand);
    }
  }
  const { inForce } = sift(edits);
  return [...games].flatMap(([id, { terms, places }], at) => {
    const own = inForce.filter(({ game }) => game === id);
    const latest = own.filter((edit) => edit.type === "set_up").at(-1) ?? terms;
    const writes = new Map(
      own.flatMap((edit) => (edit.type === "write" ? [[edit.hand, edit]] : [])),
    );
    const hands = places.flatMap((id) => {
      const written = writes.get(id)?.written;
      return written ? [{ id, written }] : [];
    });
    const rules = latest.rules as Terms["rules"];
    return at === 0 || own.length ? [tally({ ...latest, id, rules }, hands)] : [];
  });
}

/** How a hand would score if it were written. */
export function tryOut(pad: Kept, edit: WriteHand): PadHand | undefined {
  const games = gamesOf({ ...pad, waiting: [...pad.waiting, edit] });
  return games.find(({ id }) => id === edit.game)?.hands.find(({ id }) => id === edit.hand);
}

/** The edit that Undo would take back. The one that began the pad stays. */
export function lastEdit({ view, waiting }: Kept): { id: string; game: string } | undefined {
  const { undone, inForce } = sift(view ? waiting : waiting.slice(1));
  // A view from version 0.1.0 could not show what undoing its own edits would do.
  const known = view?.edits ? view.undoable : [];
  return inForce.at(-1) ?? known.filter(({ id }) => !undone.has(id)).at(-1);
}

/** The last hand, if its bids are written and its tricks are not. */
export function inPlay({ hands }: Game): PadHand | undefined {
  const last = hands.at(-1);
  return last && "tricks" in last.written && last.written.tricks === null ? last : undefined;
}

export const byTeam = ({ rules }: Terms): boolean => !scoresBySeat(rules);

export const STAKES = [1, 2, 4] as const;
export type Stake = (typeof STAKES)[number];

/** What a bid's points may be multiplied by in this game. */
export const stakesOf = (game: Terms): Stake[] =>
  byTeam(game) ? STAKES.filter((stake) => !tableFor(game.rules, "stakes")[stake]) : [1];

export const SEATS = [0, 1, 2, 3];
export const sideOf = (seat: number) => (seat % 2 ? "them" : "us");

/** The seats, or in Tarneeb the teams, that have a score. */
export const columnsOf = (game: Terms): number[] => SEATS.slice(0, byTeam(game) ? 2 : 4);

export const seatsOf = (game: Terms, column: number): number[] =>
  byTeam(game) ? [column, column + 2] : [column];

export function setUp(id: string, game: string, { rules, names, dealer }: Terms): SetUpGame {
  return { type: "set_up", id, game, rules, names: names as SetUpGame["names"], dealer };
}
