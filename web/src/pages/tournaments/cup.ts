import type { Method } from "../../shared/api/http";
import { requestAsMe } from "../../shared/api/identity";
import type { CupPage, CupPlayer } from "../../shared/generated/wire";
import { nameOrGuest } from "../../shared/groups";
import { digits, isolated } from "../../shared/i18n";
import { t } from "./words";

/** A tournament's page, and the way to change it. */
export type Cup = CupPage & {
  send<T>(method: Method, path: string, body?: object): Promise<T>;
  again(): void;
};

export const cupOf = (page: CupPage, again: () => void): Cup => ({
  ...page,
  again,
  send: <T>(method: Method, path: string, body?: object) =>
    requestAsMe<T>(method, `/app/tournaments/${page.id}${path}`, body).finally(again),
});

export const playerName = ({ kind, name }: CupPlayer): string =>
  kind === "bot" ? t().bot : isolated(nameOrGuest(name));

export function pairName({ standings }: CupPage, pair: number | null): string {
  const players = standings.find(({ index }) => index === pair)?.players;
  return players ? t().together(players.map(playerName)) : "–";
}

/** To one place, where it has any. */
export const rounded = (points: number): number => Math.round(10 * points) / 10;

export const winsText = (wins: number): string =>
  digits(wins % 1 ? `${Math.floor(wins) || ""}½` : wins);
