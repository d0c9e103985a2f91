import { useState } from "preact/hooks";
import { bestLevel } from "../api/options";
import { isolated } from "../i18n";
import { SettingsSheet } from "../settings";
import { Icon, seatName } from "../ui";
import { Bar } from "../ui/Bar";
import { useTitle } from "../ui/useTitle";
import { Arrival } from "./Arrival";
import { Invite } from "./Invite";
import { openSeats, type Room } from "./room";
import { hasActions, leave, SeatSheet } from "./SeatSheet";
import { Seats } from "./Seats";
import { Terms } from "./Terms";
import "./WaitingRoom.css";
import { t } from "./words";

export function WaitingRoom(room: Room) {
  const { state } = room;
  const [sheet, open] = useState<number | "settings" | null>(null);
  const close = () => open(null);
  const hostName = state.seats.find((sitter) => sitter?.host)?.name;
  const title = hostName ? t().tableOf(isolated(hostName)) : t().table;
  const waitingForPeople = state.you !== null && openSeats(state).length > 0;
  useTitle(title);
  return (
    <div class="room">
      <Bar title={title}>
        <button
          type="button"
          class="icon-button"
          aria-label={t().settings}
          onClick={() => open("settings")}
        >
          <Icon name="settings" />
        </button>
      </Bar>
      <main class="felt">
        <div class="room-floor">
          <Seats room={room} onSeat={open} />
        </div>
        <div class="room-paper paper">
          <Invite room={room} urgent={waitingForPeople} />
          <Terms room={room} />
        </div>
      </main>
      <footer class="walnut">
        <div class="inlay" />
        <div class="room-next">
          <NextStep room={room} />
        </div>
      </footer>
      <Arrival room={room} />
      {sheet === "settings" && <SettingsSheet onClose={close} />}
      {typeof sheet === "number" && hasActions(state, sheet) && (
        <SeatSheet room={room} seat={sheet} onClose={close} />
      )}
    </div>
  );
}

function NextStep({ room }: { room: Room }) {
  const { connection, state, options } = room;
  const open = openSeats(state);
  if (state.host) {
    const start = () => {
      for (const seat of open)
        connection.send({ type: "add_bot", seat, level: bestLevel(options) });
      connection.send({ type: "start" });
    };
    return (
      <button type="button" class={open.length ? "button" : "button brass"} onClick={start}>
        {open.length > 0 && <Icon name="bot" />}
        {t().start[open.length]}
      </button>
    );
  }
  if (state.you !== null) {
    const host = state.seats.findIndex((sitter) => sitter?.host);
    return (
      <>
        <p>{t().waitingFor(host < 0 ? t().host : isolated(seatName(state, host)))}</p>
        <button type="button" class="button" onClick={() => leave(room)}>
          {t().leave}
        </button>
      </>
    );
  }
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
