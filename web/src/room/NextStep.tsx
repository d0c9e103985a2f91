import { useEffect, useRef } from "preact/hooks";
import { bestLevel } from "../api/options";
import { isolated } from "../i18n";
import { Icon, seatName } from "../ui";
import { isMatched, openSeats, type Room } from "./room";
import { leave } from "./SeatSheet";
import { t } from "./words";

export function NextStep({ room }: { room: Room }) {
  const { connection, state } = room;
  const open = openSeats(state);
  if (state.host) return <Start room={room} />;
  if (state.you !== null) {
    const host = state.seats.findIndex((sitter) => sitter?.host);
    const name = host < 0 ? t().host : isolated(seatName(state, host));
    return (
      <>
        <p>{isMatched(state) ? t().gathering : t().waitingFor(name)}</p>
        <button type="button" class="button" onClick={() => leave(room)}>
          {t().leave}
        </button>
      </>
    );
  }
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
