import { Contract } from "../../shared/cards/calls";
import type { Line } from "../../shared/generated/wire";
import { Signed } from "../../shared/ui";
import { Team } from "../parts";
import { linesOf, resultOf, type Scene, scoresOf } from "../scene";
import { type Dealt, inPlay, scorers, scoresAlone, sideOf, teamTricks } from "../seats";
import { nameOrYou } from "../words";
import { ReviewLink } from "./ReviewLink";
import "./ScoreSheet.css";
import { t } from "./words";

/** The game so far, a line a hand. `latest` keeps only so many lines. */
export function ScoreSheet({ scene, latest = Infinity }: { scene: Scene; latest?: number }) {
  const { state } = scene;
  const lines = linesOf(scene);
  const own = scoresAlone(state);
  const columns = scorers(state);
  const underWay = inPlay(state.view) && !resultOf(scene);
  return (
    <table class="score-sheet" data-own={own}>
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">{t().hand}</span>
          </th>
          {!own && <th class="sheet-bid">{t().bid}</th>}
          {!own && <th>{t().took}</th>}
          {columns.map((column) => (
            <th key={column} data-side={sideOf(state, column)}>
              {own ? nameOrYou(state, column) : <Team state={state} side={sideOf(state, column)} />}
            </th>
          ))}
          {state.game && (
            <th class="sheet-review">
              <span class="visually-hidden">{t().review}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {lines
          .map((line, at) => (
            <tr key={line.number} aria-current={line.number === state.board.deal}>
              <th>{at + 1}</th>
              {!own && <BidCell state={state} {...contractOf(line)} />}
              {!own && <td>{teamTricks(line.tricks, (line.declarer ?? 0) % 2)}</td>}
              {columns.map((column) => (
                <td key={column}>
                  <Points value={line.points[column] ?? 0} />
                  {own && (
                    <small>{t().tookOfBid(line.tricks[column] ?? 0, line.bids[column] ?? 0)}</small>
                  )}
                </td>
              ))}
              {state.game && (
                <td class="sheet-review">
                  <ReviewLink
                    state={state}
                    hand={at + 1}
                    class="review-hand"
                    label={t().reviewHand(at + 1)}
                  />
                </td>
              )}
            </tr>
          ))
          .slice(Math.max(0, lines.length - latest))}
        {underWay && <UnderWay state={state} number={lines.length + 1} />}
        {!underWay && !lines.length && (
          <tr>
            <td colSpan={state.game ? 6 : 5} class="sheet-empty">
              {t().empty}
            </td>
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th colSpan={own ? 1 : 3}>
            <span class={own ? "visually-hidden" : undefined}>
              {t().total} {!state.deals && <span>· {t().firstTo(state.rules.target)}</span>}
            </span>
          </th>
          {columns.map((column) => (
            <td key={column} data-side={sideOf(state, column)}>
              <Signed
                value={
                  (state.deals ? linesOf(scene).at(-1)?.totals : scoresOf(scene))?.[column] ?? 0
                }
                plus={false}
              />
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

type Bid = { declarer: number; bid: number; trump: string; stake: number };

function contractOf({
  declarer,
  bids,
  trump,
  stake,
}: Pick<Line, "declarer" | "bids" | "trump" | "stake">): Bid {
  return { declarer: declarer ?? 0, bid: bids[declarer ?? 0] ?? 0, trump: trump ?? "", stake };
}

function BidCell({ state, declarer, ...contract }: Bid & { state: Dealt }) {
  return (
    <td class="sheet-bid">
      <div>
        <b>
          <Contract {...contract} />
        </b>
        <span>{nameOrYou(state, declarer)}</span>
      </div>
    </td>
  );
}

function UnderWay({ state, number }: { state: Dealt; number: number }) {
  const { view, board } = state;
  const { declarer } = board;
  return (
    <tr aria-current="true">
      <th>{number}</th>
      {declarer !== null && (
        <BidCell state={state} {...contractOf({ ...board, trump: view.trump })} />
      )}
      <td colSpan={declarer === null ? 4 : 3} class="sheet-under-way">
        {t().inPlay}
      </td>
      {state.game && <td class="sheet-review" />}
    </tr>
  );
}

function Points({ value }: { value: number }) {
  return (
    <span class="points" data-sign={Math.sign(value)}>
      <Signed value={value} />
    </span>
  );
}
