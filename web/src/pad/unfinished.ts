/** The hand that is being entered. A phone may reload the page while the cards are played. */

import { drop, fieldsOf, load, oneOf, save } from "../storage";
import type { WriteHand } from "../wire";
import type { Draft } from "./draft";
import { byTeam, type Game, SEATS } from "./games";

export type Place = Pick<WriteHand, "game" | "hand" | "before">;

/** Without a `draft`, the sheet opens on the hand as it is written. */
export type Entry = { place: Place; draft?: Draft };

const keyOf = (pad: string) => `pad.${pad}.unfinished`;

export const keepUnfinished = (pad: string, place: Place, draft: Draft) =>
  save(keyOf(pad), { ...place, ...draft });

export const dropUnfinished = (pad: string) => drop(keyOf(pad));

/** Null unless it still fits one of the games, which another device may have changed. */
export function unfinished(pad: string, games: Game[]): Entry | null {
  const { game, hand, before, cells, declarer, waived } = fieldsOf(load(keyOf(pad)));
  const found = games.find(({ id }) => id === game);
  if (!found || typeof hand !== "string" || !Array.isArray(cells)) return null;
  if (cells.length !== (byTeam(found) ? 2 : 8)) return null;
  return {
    place: { game: found.id, hand, before: found.rows.find(({ id }) => id === before)?.id },
    draft: { cells: cells.map(String), declarer: oneOf(declarer, SEATS, null), waived: !!waived },
  };
}
