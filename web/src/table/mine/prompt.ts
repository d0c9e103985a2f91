/** The one line that says what the table is waiting for. */

import { bidIn, callName } from "../../shared/cards/calls";
import { suitOf } from "../../shared/cards/deck";
import { cardName } from "../../shared/cards/names";
import { suitName } from "../../shared/i18n";
import { hasSuitBids } from "../../shared/rules";
import { type Scene, trickOf } from "../scene";
import { bidTotal, type Dealt } from "../seats";
import { nameOf } from "../words";
import { t } from "./words";

export function prompt(scene: Scene, picked: string | null, twoTap: boolean): string {
  const { state } = scene;
  const { view, board, you } = state;
  const { best } = trickOf(scene);
  if (board.claimed !== null) {
    return board.claimed === you ? t().youClaimed : t().claimed(nameOf(state, board.claimed));
  }
  if (picked) return twoTap && view.legal.length ? t().tapAgain : t().playsNext(cardName(picked));
  if (scene.stage === "rest" && best !== null) {
    return best === you ? t().youTake : t().taking(nameOf(state, best));
  }
  if (view.to_act === null) return "";
  if (view.legal.length) return question(state);
  const name = nameOf(state, view.to_act);
  return view.phase === "trump" ? t().naming(name) : t().turnOf(name);
}

export function question({ view, rules, board, you }: Dealt): string {
  const lowest = callName(view.legal.find(bidIn) ?? "");
  if (view.phase === "trump") return t().nameTrump;
  if (view.phase === "bid") {
    if (board.declarer === you && you !== null) return t().lastWord;
    if (!lowest) return t().onlyPass;
    if (hasSuitBids(rules) && view.legal.includes("pass")) return t().callOrPass;
    return view.legal.includes("pass") ? t().bidOrPass(lowest) : t().bidAtLeast(lowest);
  }
  const led = view.plays[view.plays.length - (view.plays.length % 4)]?.[1];
  if (!led) return view.legal.length < view.hand.length ? t().leadTrump : t().lead;
  const follows = view.legal.every((card) => suitOf(card) === suitOf(led));
  return (follows ? t().follow : t().anyCard)(suitName(suitOf(led)));
}

/** Why a card may not be played, read from the cards that may. */
export function denial({ view }: Dealt): string {
  const suit = suitName(suitOf(view.legal[0] ?? ""));
  return view.plays.length ? t().mustFollow(suit) : t().mustLeadTrump;
}

export function whyThrownIn(state: Dealt): string {
  const { board, result, view, you } = state;
  const [last = 0] = view.calls.at(-1) ?? [];
  const reasons = {
    weak_hand: last === you ? t().myWeakHand : t().weakHand(nameOf(state, last)),
    all_passed: t().allPassed,
    low_total: t().tooLow(bidTotal(board), board.lowest_total ?? 0),
  };
  return result?.thrown_in ? reasons[result.thrown_in] : "";
}
