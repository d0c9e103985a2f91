import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { codeOf } from "../api/http";
import { me, rename } from "../api/identity";
import { errorText, isolated } from "../i18n";
import { seatName, toast } from "../ui";
import { Notice } from "../ui/Notice";
import type { State } from "../wire";
import { useDisplaced } from "./displaced";
import { t } from "./words";

type Props = { connection: Connection; state: State };

const nameAt = (state: State, seat: number) => isolated(seatName(state, seat));

/** A reload, or a change of network, is over sooner than this. */
const BLINK_MS = 3000;

type Claim = { seat: number; name: string };

/** The questions that an absent player raises, one at a time. */
export function Presence({ connection }: { connection: Connection }) {
  const state = connection.state.value;
  const [displaced, dismiss] = useDisplaced(connection);
  const onAsk = useSeatsName(state?.you ?? null);
  if (!state || !connection.online.value || state.barred) return null;
  if (displaced) {
    return (
      <Notice text={t().displaced}>
        <Answer text={t().ok} onClick={dismiss} />
      </Notice>
    );
  }
  if (state.you !== null) return <ForPlayer connection={connection} state={state} />;
  // Strangers cannot vouch for anyone.
  if (state.public) return null;
  return <ForSpectator connection={connection} state={state} onAsk={onAsk} />;
}

/** Someone with no name takes that of the seat they asked for, once it is theirs. */
function useSeatsName(you: number | null): (claim: Claim) => void {
  const [claim, setClaim] = useState<Claim | null>(null);
  useEffect(() => {
    if (you === null || !claim) return;
    setClaim(null);
    if (you === claim.seat && claim.name && !me.peek()?.name) {
      rename(claim.name).catch((error) => toast(errorText(codeOf(error))));
    }
  }, [you, claim]);
  return setClaim;
}

function Answer({ text, onClick }: { text: string; onClick: () => void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      {text}
    </button>
  );
}

function ForPlayer({ connection, state }: Props) {
  const [refused, setRefused] = useState<string[]>([]);
  const request = connection.asking.value.find(
    ([seat, id]) => !state.seats[seat]?.present && !refused.includes(`${seat} ${id}`),
  );
  if (request) {
    const [seat, to, asker] = request;
    return (
      <Notice text={t().asks(asker ? isolated(asker) : t().someone, nameAt(state, seat))}>
        <Answer text={t().no} onClick={() => setRefused([...refused, `${seat} ${to}`])} />
        <Answer text={t().give} onClick={() => connection.send({ type: "give_seat", seat, to })} />
      </Notice>
    );
  }
  const seat = state.seats.findIndex((sitter) => sitter?.gone && !sitter.minded);
  if (seat < 0 || state.status !== "playing") return null;
  return (
    <Notice text={t().gone(nameAt(state, seat))}>
      <Answer text={t().wait} onClick={() => connection.send({ type: "wait", seat })} />
      <Answer
        text={t().letBotPlay}
        onClick={() => connection.send({ type: "let_bot_play", seat })}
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

function ForSpectator({ connection, state, onAsk }: Props & { onAsk: (claim: Claim) => void }) {
  const [notMine, setNotMine] = useState<number[]>([]);
  // The server keeps a request only as long as its socket, and so do we: this unmounts offline.
  const [asked, setAsked] = useState<{ seat: number; read: boolean } | null>(null);
  const absent = state.seats.map((sitter) => !!sitter && !sitter.present);
  // There are always four seats, so the hooks keep their order.
  const longAbsent = absent.map(useLasting);
  const dropped = asked !== null && !absent[asked.seat];
  useEffect(() => {
    if (dropped) setAsked(null);
  }, [dropped]);
  const anyoneToAsk = state.seats.some((sitter) => sitter?.present && !sitter.bot);
  if (dropped || asked?.read || !anyoneToAsk || state.seats.includes(null)) return null;
  if (asked) {
    return (
      <Notice text={t().asked}>
        <Answer text={t().ok} onClick={() => setAsked({ ...asked, read: true })} />
      </Notice>
    );
  }
  const seat = longAbsent.findIndex((away, at) => away && !notMine.includes(at));
  if (seat < 0) return null;
  const ask = () => {
    if (!connection.send({ type: "ask_seat", seat })) return;
    setAsked({ seat, read: false });
    onAsk({ seat, name: state.seats[seat]?.name ?? "" });
  };
  return (
    <Notice text={t().areYou(nameAt(state, seat))}>
      <Answer text={t().no} onClick={() => setNotMine([...notMine, seat])} />
      <Answer text={t().mySeat} onClick={ask} />
    </Notice>
  );
}
