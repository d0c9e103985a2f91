import { isolated } from "../../shared/i18n";
import { byTeam, type Terms } from "./games";
import { t } from "./words";

export const nameOf = ({ names }: Terms, seat: number): string =>
  names[seat] || t().player(seat + 1);

export function pairOf(game: Terms, team: number): string {
  if (!game.names[team] && !game.names[team + 2]) return t().teams[team] as string;
  return t().pair(isolated(nameOf(game, team)), isolated(nameOf(game, team + 2)));
}

export const columnName = (game: Terms, column: number): string =>
  (byTeam(game) ? pairOf : nameOf)(game, column);
