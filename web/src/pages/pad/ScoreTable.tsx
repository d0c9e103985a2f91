import { Stake } from "../../shared/cards/calls";
import type { PadHand } from "../../shared/generated/wire";
import { Avatar, Icon, Signed } from "../../shared/ui";
import { faultText } from "./faults";
import { byTeam, columnsOf, type Game, seatsOf, sideOf } from "./games";
import { columnName, nameOf } from "./names";
import "./ScoreTable.css";
import { t } from "./words";

type Props = { game: Game; onCorrect?: (hand: string) => void };

export function ScoreTable({ game, onCorrect }: Props) {
  const [teams, columns] = [byTeam(game), columnsOf(game)];
  return (
    <table class="scorepad-table" data-teams={teams}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t().hand}</span>
          </th>
          {teams && (
            <th scope="col" class="scorepad-contract">
              {t().bid}
            </th>
          )}
          {columns.map((at) => (
            <th key={at} scope="col" data-side={sideOf(at)}>
              <span class="scorepad-faces">
                {seatsOf(game, at).map((seat) => (
                  <Avatar key={seat} seat={seat} side={sideOf(seat)} />
                ))}
              </span>
              <bdi>{columnName(game, at)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      {game.hands.map((row, at) => (
        <Hand key={row.id} game={game} row={row} number={at + 1} onCorrect={onCorrect} />
      ))}
      {game.hands.length === 0 && (
        <tbody>
          <tr>
            <td class="scorepad-empty" colSpan={teams ? 4 : 5}>
              {t().empty}
            </td>
          </tr>
        </tbody>
      )}
      <tfoot>
        <tr>
          <th scope="row" colSpan={teams ? 2 : 1}>
            <span class={teams ? undefined : "visually-hidden"}>{t().total}</span>
          </th>
          {columns.map((at) => (
            <td key={at} data-side={sideOf(at)}>
              <Signed value={game.totals[at] ?? 0} plus={false} />
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Hand({ game, row, number, onCorrect }: Props & { row: PadHand; number: number }) {
  const { written, fault } = row;
  const teams = byTeam(game);
  const width = teams ? 3 : 4;
  const state = fault ? "fault" : row.points ? "scored" : "playing";
  const points = (at: number) => {
    const value = row.points?.[at];
    return (
      <b data-sign={Math.sign(value ?? 0)}>
        {value === undefined ? "–" : <Signed value={value} />}
      </b>
    );
  };
  const result = (bid: number, tricks: number | null | undefined) =>
    typeof tricks === "number" ? t().tookOfBid(tricks, bid) : t().didBid(bid);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the line's button takes the keys, and clicks it.
    <tbody
      data-state={state}
      data-mine={!!onCorrect}
      onClick={onCorrect && (() => onCorrect(row.id))}
    >
      <tr>
        <th scope="row">
          {onCorrect ? (
            <button type="button" aria-label={t().correct(number)}>
              {number}
            </button>
          ) : (
            number
          )}
        </th>
        {written.type === "contract" && teams ? (
          <>
            <td class="scorepad-contract">
              <span data-side={sideOf(written.declarer)}>
                <bdi>{nameOf(game, written.declarer)}</bdi>
              </span>
              <small>
                {result(written.bid, written.tricks)} <Stake stake={written.stake ?? 1} />
              </small>
            </td>
            {columnsOf(game).map((at) => (
              <td key={at}>
                {points(at)}
                {row.points && (
                  <small>
                    <span class="visually-hidden">{t().total} </span>
                    <Signed value={row.totals[at] ?? 0} plus={false} />
                  </small>
                )}
              </td>
            ))}
          </>
        ) : written.type === "bids" && !teams ? (
          written.bids.map((bid, seat) => (
            <td key={seat}>
              {points(seat)}
              <small>{result(bid, written.tricks?.[seat])}</small>
            </td>
          ))
        ) : (
          <td class="scorepad-plain" colSpan={width}>
            {written.type === "thrown_in" ? (written.redeal ? t().weakHand : t().thrownIn) : "–"}
          </td>
        )}
      </tr>
      {state !== "scored" && (
        <tr>
          <td class="scorepad-remark" colSpan={width + 1}>
            <p>
              <Icon name={fault ? "warning" : "clock"} />
              {fault && `${faultText(game, fault)} ${t().notCounted}`}
              {state === "playing" && t().inPlay}
            </p>
          </td>
        </tr>
      )}
    </tbody>
  );
}
