/** Calls as the server writes them: "pass", "8", "8S", "7NT", "double", "redouble" or "redeal". */

import { digits, suitName, words } from "../i18n";
import { Pip } from "./Card";
import "./cards.css";

const t = words<Record<string, string>>(
  { pass: "Pass", double: "Double", redouble: "Redouble", redeal: "Redeal" },
  { pass: "باس", double: "دبل", redouble: "ريدبل", redeal: "إعادة توزيع" },
);
const stakes = words<Record<number, string>>(
  { 2: "doubled", 4: "redoubled" },
  { 2: "دبل", 4: "ريدبل" },
);

/** A bid's parts, or null for any other call. `trump` is empty where bids are only numbers. */
export function bidIn(call: string): { tricks: string; trump: string } | null {
  const [, tricks, trump = ""] = /^(\d+)(.*)$/.exec(call) ?? [];
  return tricks ? { tricks, trump } : null;
}

/** In words, such as "8 spades". */
export function callName(call: string): string {
  const bid = bidIn(call);
  if (!bid) return t()[call] ?? call;
  return bid.trump ? `${digits(bid.tricks)} ${suitName(bid.trump)}` : digits(bid.tricks);
}

/** Empty unless the bid is doubled or redoubled. */
export const stakeName = (stake: number): string => stakes()[stake] ?? "";

/** As short as it can be written, on felt or on paper. */
export function Call({ call }: { call: string }) {
  const bid = bidIn(call);
  if (!bid?.trump) return <>{callName(call)}</>;
  return <Contract bid={bid.tricks} trump={bid.trump} stake={1} />;
}

export function Stake({ stake }: { stake: number }) {
  if (stake === 1) return null;
  return (
    <span class="stake" role="img" aria-label={stakeName(stake)}>
      {digits(`×${stake}`)}
    </span>
  );
}

/** A bid with its trump, if it has one yet, and any double. */
export function Contract({
  bid,
  trump,
  stake,
}: {
  bid: number | string;
  trump: string;
  stake: number;
}) {
  return (
    <span class="suit-bid">
      {digits(bid)}
      {trump && <Pip suit={trump} />}
      <Stake stake={stake} />
    </span>
  );
}
