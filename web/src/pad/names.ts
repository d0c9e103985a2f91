import { isolated } from "../i18n";
import { byTeam, type Terms } from "./games";
import { t } from "./words";

/** As the server will keep it, since it is shown before the server has seen it. */
export function tidied(name: string, most: number): string {
  const spaced = name.normalize("NFC").replace(/\s+/g, " ");
  // Persian spelling and emoji need the two joiners.
  const plain = spaced.replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "").trim();
  return [...plain].slice(0, most).join("");
}

export const nameOf = ({ names }: Terms, seat: number): string =>
  names[seat] || t().player(seat + 1);

export function pairOf(game: Terms, team: number): string {
  if (!game.names[team] && !game.names[team + 2]) return t().teams[team] as string;
  return t().pair(isolated(nameOf(game, team)), isolated(nameOf(game, team + 2)));
}

export const columnName = (game: Terms, column: number): string =>
  (byTeam(game) ? pairOf : nameOf)(game, column);
