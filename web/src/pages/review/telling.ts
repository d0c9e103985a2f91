/** A hand, an action and a figure, in words. */

import { bidIn, callName, stakeName } from "../../shared/cards/calls";
import { NO_TRUMP } from "../../shared/cards/deck";
import { cardName } from "../../shared/cards/names";
import type { PlayedHand, Turn } from "../../shared/generated/wire";
import { suitName } from "../../shared/i18n";
import { t as felt } from "../../table/felt/words";
import { teamTricks } from "../../table/seats";
import { isMine, nameAt, type Study } from "./study";
import { t } from "./words";

export const handName = ({ line }: PlayedHand): string =>
  line.thrown_in ? t().thrownIn : t().hand(line.number);

/** The contract or, where everyone bids for themselves, this seat's bid. */
export function story(sitting: Pick<Study, "replay" | "hand">, seat: number): string {
  const { thrown_in, declarer, bids, tricks, trump, stake } = sitting.hand.line;
  if (thrown_in)
    return { low_total: t().lowBids, all_passed: t().allPassed, weak_hand: t().weakHand }[
      thrown_in
    ];
  const bidder = declarer ?? seat;
  const who = isMine(sitting, bidder) ? null : nameAt(sitting, bidder);
  const bid = bids[bidder] ?? 0;
  if (declarer === null) return t().ownBid(who, bid, tricks[seat] ?? 0);
  const named = suitName(trump ?? "") + (stake > 1 ? ` (${stakeName(stake)})` : "");
  return t().contract(who, bid, named, teamTricks(tricks, declarer % 2));
}

export function actionName(phase: Turn["phase"], action: string): string {
  if (phase === "play") return cardName(action);
  if (phase === "trump")
    return action === NO_TRUMP ? felt().noTrump : t().trumpIs(suitName(action));
  return bidIn(action) ? t().bidOf(callName(action)) : callName(action);
}
