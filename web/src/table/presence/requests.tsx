/** The notices about getting a seat back from another browser. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { Answer, Notice } from "../../shared/ui/Notice";
import { useSecondsLeft } from "../../shared/ui/useSecondsLeft";
import type { Connection } from "../connection/connection";
import { claimableSeats, inheritName } from "./claims";
import { nameAt, t } from "./words";

/** A reload, or a change of network, is over sooner than this. */
const BLINK_MS = 3000;

export function requestToAnswer(connection: Connection, state: State): VNode | null {
  const [request] = connection.asking.value;
  if (!request) return null;
  const [seat, to, name] = request;
  const mine = seat === state.you;
  const asker = name ? isolated(name) : t().someone;
  return (
    <Notice key={to} text={mine ? t().asksForMine : t().asks(asker, nameAt(state, seat))}>
      <Answer text={t().no} onClick={() => connection.send({ type: "refuse_seat", to })} />
      <Answer
        text={mine ? t().moveThere : t().give}
        onClick={() => connection.send({ type: "give_seat", to })}
      />
    </Notice>
  );
}

export function useOwnRequestNotice(connection: Connection, state: State): VNode | null {
  const request = connection.request.value;
  const seconds = useSecondsLeft(request?.ms ? request.arrived + request.ms : 0);
  useEffect(() => inheritName(connection), [connection]);
  if (!request) return null;
  const stage = request.stage === "nobody" && request.ms === null ? "later" : request.stage;
  return (
    <Notice
      key={request.stage}
      text={t().request[stage](nameAt(state, request.seat))}
      seconds={seconds}
    >
      <Answer
        text={request.stage === "refused" ? t().ok : t().cancel}
        onClick={() => connection.send({ type: "ask_seat", seat: null })}
      />
    </Notice>
  );
}

function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? setTimeout(() => setLasted(true), BLINK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}

/** Asks whether I am a seated person: one of my own name or, if I have no seat, an absent one. */
export function useSeatOffer(connection: Connection, state: State): VNode | null {
  const [answered, setAnswered] = useState<number[]>([]);
  const { you, seats } = state;
  // There are always four seats, so the hooks keep their order.
  const longAbsent = seats.map((sitter) => !!sitter && !sitter.present).map(useLasting);
  const myName = you === null ? "" : seats[you]?.name.toLowerCase();
  const likely = (seat: number) =>
    you === null
      ? longAbsent[seat] && !seats.includes(null) && !state.outside
      : !state.host && !!myName && seats[seat]?.name.toLowerCase() === myName;
  const seat = claimableSeats(state).find((at) => likely(at) && !answered.includes(at));
  const refused = connection.request.value?.stage === "refused" && connection.request.value.seat;
  useEffect(() => {
    if (refused !== false) setAnswered((known) => [...known, refused]);
  }, [refused]);
  if (seat === undefined) return null;
  const name = nameAt(state, seat);
  return (
    <Notice key={seat} text={you === null ? t().areYou(name) : t().seatedTwice(name)}>
      <Answer text={t().no} onClick={() => setAnswered([...answered, seat])} />
      <Answer text={t().mySeat} onClick={() => connection.send({ type: "ask_seat", seat })} />
    </Notice>
  );
}
