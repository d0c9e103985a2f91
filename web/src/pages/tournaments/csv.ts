import { type Cell, csvText, type Separator } from "../../shared/csv";
import type { CupPage } from "../../shared/generated/wire";
import { saveFile } from "../../shared/ui/saveFile";
import { pairName, playerName } from "./cup";
import { t } from "./words";

/** The standings, and below them every match. */
export function saveCsv(cup: CupPage, separator: Separator): void {
  // Where a spreadsheet expects semicolons, its decimal mark is the comma.
  const figure = (value: number): Cell =>
    separator === ";" && value % 1 ? { raw: String(value).replace(".", ",") } : value;
  const standings = cup.standings.map(
    ({ players, wins, points, opponents_wins, withdrawn }, at) => [
      at + 1,
      ...[0, 1].map((half) => players[half] && playerName(players[half])),
      ...[wins, points, opponents_wins].map(figure),
      withdrawn ? t().withdrawn : "",
    ],
  );
  const matches = cup.rounds.flatMap(({ number, matches }) =>
    matches.map(({ number: table, pairs, result, replaced }) => [
      number,
      table,
      ...pairs.map((pair) => (pair === null ? "" : pairName(cup, pair))),
      ...(result?.scores ?? ["", ""]),
      [result && t().how[result.how], replaced.length && t().wasCorrected]
        .filter(Boolean)
        .join(" · "),
    ]),
  );
  const text = csvText(
    [t().standingColumns, ...standings, [], t().matchColumns, ...matches],
    separator,
  );
  saveFile("tarneeb-tournament.csv", new Blob([text], { type: "text/csv" }));
}
