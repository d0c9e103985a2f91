import { useEffect, useRef } from "preact/hooks";
import { me } from "../../../shared/api/identity";
import { bestLevel } from "../../../shared/api/options";
import type { Incoming } from "../../../shared/generated/wire";
import { isolated } from "../../../shared/i18n";
import { Icon, seatName } from "../../../shared/ui";
import { claimableSeats, useNextStep } from "../../../table/presence";
import { isMatched, openSeats, type Room } from "./room";
import { leave } from "./SeatSheet";
import { t } from "./words";

export function NextStep({ room }: { room: Room }) {
  const { connection, state } = room;
  const open = openSeats(state);
  if (state.host) return <Start room={room} />;
  if (state.you !== null) return <WaitForHost room={room} />;
  if (state.barred) return <p>{t().barred}</p>;
  return (
    <>
      <p>{t().watching}</p>
      {open.length > 0 && (
        <button type="button" class="button brass" onClick={() => connection.send({ type: "sit" })}>
          {t().takeSeat}
        </button>
      )}
    </>
  );
}

function WaitForHost({ room }: { room: Room }) {
  const { connection, state } = room;
  const step = useNextStep(connection, state);
  const host = state.seats.findIndex((sitter) => sitter?.host);
  const name = host < 0 ? t().host : isolated(seatName(state, host));
  // A host who opens her own link in another browser arrives as a new guest, with no name.
  const mayBeHost =
    claimableSeats(state).includes(host) &&
    !connection.request.value &&
    (!state.seats[host]?.present || !me.value?.name);
  const ask = (text: string, message: Incoming) => (
    <button key={text} type="button" class="button" onClick={() => connection.send(message)}>
      {text}
    </button>
  );
  const waiting = isMatched(state) ? t().gathering : t().waitingFor(name);
  const texts = {
    nudge: waiting,
    answer: t().nudged(name, step?.seconds ?? 0),
    "go on": t().noAnswer(name),
  };
  return (
    <>
      <p>{step ? texts[step.next] : waiting}</p>
      {step?.next === "nudge" && ask(t().nudge, { type: "nudge", seat: host })}
      {step?.next === "go on" && ask(t().takeOver, { type: "take_over" })}
      {!step && mayBeHost && ask(t().iAm(name), { type: "ask_seat", seat: host })}
      <button type="button" class="button" onClick={() => leave(room)}>
        {t().leave}
      </button>
    </>
  );
}

/** Fills any open seats with bots, and starts. */
function Start({ room: { connection, state, options } }: { room: Room }) {
  const open = openSeats(state);
  // A double tap must start once; a refusal or a new connection allows another try.
  const asked = useRef(false);
  useEffect(
    () =>
      connection.listen(({ type }) => {
        if (type === "error" || type === "welcome") asked.current = false;
      }),
    [connection],
  );
  const start = () => {
    if (asked.current) return;
    for (const seat of open) connection.send({ type: "add_bot", seat, level: bestLevel(options) });
    const alone = state.seats.every((sitter) => !sitter || sitter.bot || sitter.host);
    if (alone && !state.public && state.clock !== null) {
      connection.send({ type: "configure", clock: null });
    }
    asked.current = connection.send({ type: "start" });
  };
  return (
    <button type="button" class={open.length ? "button" : "button brass"} onClick={start}>
      {open.length > 0 && <Icon name="bot" />}
      {t().start[open.length]}
    </button>
  );
}
