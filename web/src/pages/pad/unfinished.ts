/** The hand that is being entered. A phone may reload the page while the cards are played. */

import type { WriteHand } from "../../shared/generated/wire";
import { drop, fieldsOf, load, oneOf, save } from "../../shared/storage";
import type { Draft } from "./draft";
import { byTeam, type Game, inPlay, SEATS, STAKES } from "./games";

export type Place = Pick<WriteHand, "game" | "hand" | "before">;

/** Without a `draft`, the sheet opens on the hand as it is written. */
export type Entry = { place: Place; draft?: Draft };

const keyOf = (pad: string) => `pad.${pad}.unfinished`;

export const keepUnfinished = (pad: string, place: Place, draft: Draft) =>
  save(keyOf(pad), { ...place, ...draft });

export const dropUnfinished = (pad: string) => drop(keyOf(pad));

const asideKey = (pad: string) => `pad.${pad}.aside`;

/** Keeps the game's latest hand, if its sheet was closed with it half entered. */
export function putAside(pad: string, games: Game[]): void {
  const { place } = unfinished(pad, games) ?? {};
  const game = games.find(({ id }) => id === place?.game);
  if (place && game && isLatest(game, place)) save(asideKey(pad), load(keyOf(pad)));
}

export function dropAside(pad: string, hand: string): void {
  if (fieldsOf(load(asideKey(pad))).hand === hand) drop(asideKey(pad));
}

function isLatest(game: Game, { hand, before }: Place): boolean {
  const playing = inPlay(game);
  return playing ? playing.id === hand : !before && !game.hands.some(({ id }) => id === hand);
}

/** The hand that was put aside, while it is still this game's latest. */
export function aside(pad: string, game: Game): Entry | null {
  const entry = entryIn(load(asideKey(pad)), [game]);
  return entry && isLatest(game, entry.place) ? entry : null;
}

export const unfinished = (pad: string, games: Game[]) => entryIn(load(keyOf(pad)), games);

/** Null unless it still fits one of the games, which another device may have changed. */
function entryIn(stored: unknown, games: Game[]): Entry | null {
  const { game, hand, before, cells, declarer, waived, stake } = fieldsOf(stored);
  const found = games.find(({ id }) => id === game);
  if (!found || typeof hand !== "string" || !Array.isArray(cells)) return null;
  if (cells.length !== (byTeam(found) ? 2 : 8)) return null;
  return {
    place: { game: found.id, hand, before: found.hands.find(({ id }) => id === before)?.id },
    draft: {
      cells: cells.map(String),
      declarer: oneOf(declarer, SEATS, null),
      waived: !!waived,
      stake: oneOf(stake, STAKES, 1),
    },
  };
}
