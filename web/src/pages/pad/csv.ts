/** A pad as a spreadsheet: one line a hand, under a heading that recurs if the columns change. */

import { type Cell, csvText, type Separator } from "../../shared/csv";
import type { PadHand } from "../../shared/generated/wire";
import { gameName } from "../../shared/rules/games";
import { faultText } from "./faults";
import { byTeam, columnsOf, type Game, SEATS, stakesOf } from "./games";
import { columnName, nameOf, pairOf } from "./names";
import { t } from "./words";

const doubles = (game: Game) => stakesOf(game).length > 1;

function heading(game: Game): Cell[] {
  const each = (what: string) => columnsOf(game).map((at) => `${what}: ${columnName(game, at)}`);
  const entered = byTeam(game)
    ? [t().bidder, t().bid, t().tricks, ...(doubles(game) ? [t().stake] : [])]
    : [...each(t().bid), ...each(t().tricks)];
  const scored = [...each(t().points), ...each(t().total)];
  return [t().game, t().rules, t().hand, t().dealer, ...entered, ...scored, t().note];
}

function entered(game: Game, { written }: PadHand): Cell[] {
  if (byTeam(game)) {
    const hand = written.type === "contract" ? written : null;
    const stake = doubles(game) ? [hand && (hand.stake ?? 1)] : [];
    return [hand && nameOf(game, hand.declarer), hand?.bid, hand?.tricks, ...stake];
  }
  const hand = written.type === "bids" ? written : null;
  return [hand?.bids, hand?.tricks].flatMap((counts) => SEATS.map((seat) => counts?.[seat]));
}

function note(game: Game, { id, written, fault, points }: PadHand): string {
  if (fault) return faultText(game, fault);
  if (!points) return t().inPlay;
  if (written.type === "thrown_in") return written.redeal ? t().weakHand : t().thrownIn;
  const { winner, hands } = game;
  const last = hands.filter(({ points }) => points).at(-1);
  return winner !== null && last?.id === id ? t().winners(pairOf(game, winner)) : "";
}

export function csvOf(games: Game[], separator: Separator): string {
  const rows: Cell[][] = [];
  let above = "";
  games.forEach((game, number) => {
    const columns = heading(game).join();
    if (columns !== above) rows.push(...(above ? [[]] : []), heading(game));
    above = columns;
    game.hands.forEach((row, hand) => {
      const scores = [row.points, row.points && row.totals];
      rows.push([
        number + 1,
        gameName(game.rules),
        hand + 1,
        nameOf(game, row.dealer),
        ...entered(game, row),
        ...scores.flatMap((figures) => columnsOf(game).map((at) => figures?.[at])),
        note(game, row),
      ]);
    });
  });
  return csvText(rows, separator);
}
