import { useEffect } from "preact/hooks";
import type { Connection } from "../connection/connection";
import type { Dealt } from "../seats";
import { tempoOf } from "../tempo";
import { whyThrownIn } from "./prompt";
import "./ThrownIn.css";
import { t } from "./words";

const READING_MS = 3000;
/** Reading gets no quicker because the cards do. */
const FASTEST_READING = 0.75;

/** Says why the deal was thrown in and, once that has been read, asks for the next. */
export function ThrownIn({ state, connection }: { state: Dealt; connection: Connection }) {
  const { you, seats } = state;
  const deal = state.next_deal.number;
  const due = you !== null && !state.practice && !seats[you]?.ready && connection.online.value;
  const ms = READING_MS * Math.max(tempoOf(state), FASTEST_READING);
  useEffect(() => {
    const timer = due ? setTimeout(() => connection.send({ type: "ready", deal }), ms) : undefined;
    return () => clearTimeout(timer);
  }, [connection, deal, due, ms]);
  return (
    <div class="thrown-in paper">
      <h2>{t().thrownIn}</h2>
      <p>{whyThrownIn(state)}</p>
    </div>
  );
}
