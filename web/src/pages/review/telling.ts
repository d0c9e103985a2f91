/** A hand, an action and a figure, in words. */

import { cardName } from "../../shared/cards/names";
import type { PlayedHand, Turn } from "../../shared/generated/wire";
import { digits, suitName } from "../../shared/i18n";
import { teamTricks } from "../../table/seats";
import { common } from "../../table/words";
import { isMine, nameAt, type Study } from "./study";
import { t } from "./words";

export const handName = ({ line }: PlayedHand): string =>
  line.thrown_in ? t().thrownIn : t().hand(line.number);

/** The contract or, where everyone bids for themselves, this seat's bid. */
export function story(sitting: Pick<Study, "replay" | "hand">, seat: number): string {
  const { thrown_in, declarer, bids, tricks, trump } = sitting.hand.line;
  if (thrown_in) return { low_total: t().lowBids, all_passed: t().allPassed }[thrown_in];
  const bidder = declarer ?? seat;
  const who = isMine(sitting, bidder) ? null : nameAt(sitting, bidder);
  const bid = bids[bidder] ?? 0;
  if (declarer === null) return t().ownBid(who, bid, tricks[seat] ?? 0);
  return t().contract(who, bid, suitName(trump ?? ""), teamTricks(tricks, declarer % 2));
}

export function actionName(phase: Turn["phase"], action: string): string {
  if (phase === "play") return cardName(action);
  if (phase === "trump") return t().trumpIs(suitName(action));
  return action === "pass" ? common().pass : t().bidOf(Number(action));
}

/** To one place, with a true minus. Show it left to right. */
export function signed(points: number): string {
  const size = Math.abs(points).toFixed(1);
  return digits(Number(size) ? (points < 0 ? "−" : "+") + size : "0");
}
