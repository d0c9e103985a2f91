/** The table in words, for someone who cannot see it. */

import { callName, stakeName } from "../../shared/cards/calls";
import { NO_TRUMP } from "../../shared/cards/deck";
import { cardName } from "../../shared/cards/names";
import { digits, suitName } from "../../shared/i18n";
import { t as felt } from "../felt/words";
import { question, whyThrownIn } from "../mine/prompt";
import { t as mine } from "../mine/words";
import { type Play, resultOf, type Scene, scoresOf, trickOf, tricksTaken, turnOf } from "../scene";
import { verdict } from "../score/verdict";
import { type Dealt, inPlay, scorers, scoresAlone, sideOf, teamTricks } from "../seats";
import { common, nameOf, nameOrYou, pairName } from "../words";
import { t } from "./words";

/** `id` stays the same from scene to scene, so that each thing is said once. */
export type Happening = { id: string; text: string };

const sentences = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(". ");
const listed = (title: string, items: string[]) =>
  items.length > 0 && `${title}: ${items.join(t().comma)}`;

/** All that has happened in this deal, in order, and last what the table now waits for. */
export function happenings(scene: Scene): Happening[] {
  const { state } = scene;
  const { view, board } = state;
  const told = [
    sentences(t().dealt(nameOrYou(state, view.dealer)), scoresAlone(state) && trump(state)),
    ...view.calls.map((call) => called(state, call)),
    !scoresAlone(state) &&
      view.trump &&
      sentences(board.stake > 1 && contract(state), trump(state)),
    ...view.plays.map((play, at) => {
      const winner = at % 4 === 3 ? board.winners[(at - 3) / 4] : undefined;
      return sentences(
        played(state, play),
        winner !== undefined && t().trick(nameOrYou(state, winner)),
      );
    }),
    outcome(scene),
  ].filter((text) => typeof text === "string");
  const waiting = state.seats[view.to_act ?? -1]?.bot ? null : turn(scene);
  return [
    ...told.map((text, at) => ({ id: `${board.deal} ${at}`, text })),
    ...(waiting ? [{ id: `turn ${state.ply}`, text: waiting }] : []),
  ];
}

/** Where the game stands, the most pressing first: a listener stops once they know enough. */
export function standing(scene: Scene): string {
  const { state } = scene;
  const { view } = state;
  const ended = outcome(scene);
  if (ended) return ended;
  const onTable = trickOf(scene).plays.map((play) => played(state, play));
  const calls = view.calls.map((call) => called(state, call));
  return sentences(
    turn(scene),
    listed(t().onTable, onTable),
    trump(state),
    inPlay(view) ? sentences(contract(state), tricks(scene)) : listed(t().calls, calls),
    score(scene),
  );
}

export function holding(cards: string[]): string {
  return listed(mine().hand, cards.map(cardName)) || t().noCards;
}

const called = (state: Dealt, [seat, call]: Play) => `${nameOrYou(state, seat)}: ${callName(call)}`;

const played = (state: Dealt, [seat, card]: Play) => `${nameOrYou(state, seat)}: ${cardName(card)}`;

function trump({ view }: Dealt): string | null {
  const turned = view.turned && `${felt().turned}: ${cardName(view.turned)}`;
  if (view.trump === NO_TRUMP) return felt().noTrump;
  return view.trump && sentences(felt().trumpIs(suitName(view.trump)), turned);
}

function contract(state: Dealt): string | null {
  const { declarer, standing, stake } = state.board;
  if (declarer === null) return null;
  return `${felt().winningBid}: ${called(state, [declarer, standing ?? ""])} ${stakeName(stake)}`.trim();
}

function turn(scene: Scene): string | null {
  const { state } = scene;
  const seat = turnOf(scene);
  if (seat === null) return null;
  return state.view.legal.length
    ? sentences(common().yourTurn, question(state))
    : mine().turnOf(nameOf(state, seat));
}

function outcome(scene: Scene): string | null {
  const result = resultOf(scene);
  if (!result) return null;
  if (result.thrown_in) return whyThrownIn(scene.state);
  return sentences(verdict(scene.state, result).headline, tricks(scene), score(scene));
}

function tricks(scene: Scene) {
  const { state } = scene;
  const taken = tricksTaken(scene);
  const count = (column: number) =>
    scoresAlone(state)
      ? `${taken[column]} ${common().of} ${state.board.needs[column]}`
      : `${teamTricks(taken, column)} ${common().of} ${state.board.needs[column]}`;
  return listed(t().tricks, byColumn(state, count));
}

function score(scene: Scene) {
  const points = (column: number) => String(scoresOf(scene)[column]).replace("-", "−");
  return listed(t().score, byColumn(scene.state, points));
}

/** A figure for each team, or for each player where they score alone. */
function byColumn(state: Dealt, figure: (column: number) => string): string[] {
  const own = scoresAlone(state);
  return scorers(state).map((column) => {
    const side = sideOf(state, column);
    const team = state.you === null ? pairName(state, side) : common()[side];
    return `${own ? nameOrYou(state, column) : team} ${digits(figure(column))}`;
  });
}
