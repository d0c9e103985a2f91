import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { isolated } from "../i18n";
import { seatName } from "../ui";
import { Notice } from "../ui/Notice";
import type { State } from "../wire";
import { t } from "./words";

type Props = { connection: Connection; state: State };

const nameAt = (state: State, seat: number) => isolated(seatName(state, seat));

/** The questions that an absent player raises, one at a time. */
export function Presence({ connection }: { connection: Connection }) {
  const state = connection.state.value;
  if (!state || !connection.online.value) return null;
  const Questions = state.you === null ? ForSpectator : ForPlayer;
  return <Questions connection={connection} state={state} />;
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

function ForSpectator({ connection, state }: Props) {
  const [notMine, setNotMine] = useState<number[]>([]);
  const [asked, setAsked] = useState<number | null>(null);
  // The server keeps a request only as long as its socket, and so do we: this unmounts offline.
  useEffect(() => {
    if (asked !== null) connection.send({ type: "ask_seat", seat: asked });
  }, [connection, asked]);
  const seat = state.seats.findIndex(
    (sitter, at) => sitter && !sitter.bot && !sitter.present && !notMine.includes(at),
  );
  const anyoneToAsk = state.seats.some((sitter) => sitter?.present && !sitter.bot);
  if (seat < 0 || !anyoneToAsk || state.seats.includes(null)) return null;
  if (asked === seat) {
    return (
      <Notice text={t().asked}>
        <Answer text={t().ok} onClick={() => setNotMine([0, 1, 2, 3])} />
      </Notice>
    );
  }
  return (
    <Notice text={t().areYou(nameAt(state, seat))}>
      <Answer text={t().no} onClick={() => setNotMine([...notMine, seat])} />
      <Answer text={t().mySeat} onClick={() => setAsked(seat)} />
    </Notice>
  );
}
