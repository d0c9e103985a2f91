import { useState } from "preact/hooks";
import { isolated } from "../../../shared/i18n";
import { SettingsSheet } from "../../../shared/settings-sheet/SettingsSheet";
import { Icon } from "../../../shared/ui";
import { Bar } from "../../../shared/ui/Bar";
import { useSize } from "../../../shared/ui/useSize";
import { useTitle } from "../../../shared/ui/useTitle";
import { TableCallLink } from "../../../table/CallLink";
import { TalkButton } from "../../../table/talk";
import { Arrival } from "./Arrival";
import { Invite } from "./Invite";
import { NextStep } from "./NextStep";
import { isMatched, openSeats, type Room } from "./room";
import { hasActions, SeatSheet } from "./SeatSheet";
import { Seats } from "./Seats";
import { Terms } from "./Terms";
import "./WaitingRoom.css";
import { t } from "./words";

export function WaitingRoom(room: Room) {
  const { state } = room;
  const [sheet, open] = useState<number | "settings" | null>(null);
  const close = () => open(null);
  const hostName = state.seats.find((sitter) => sitter?.host)?.name;
  const unnamed = state.public ? t().publicTable : t().table;
  const title = hostName ? t().tableOf(isolated(hostName)) : unnamed;
  const waitingForPeople = state.you !== null && openSeats(state).length > 0;
  useTitle(title);
  const floor = useSize((width, height) => ({
    tall: height > 330,
    short: height <= 330,
    small: width < 350 && height < 260,
  }));
  return (
    <div class="room">
      <Bar title={title}>
        <div class="room-tools">
          <TalkButton class="icon-button" bare />
          <button
            type="button"
            class="icon-button"
            aria-label={t().settings}
            onClick={() => open("settings")}
          >
            <Icon name="settings" />
          </button>
        </div>
      </Bar>
      <main class="felt">
        <div class="room-floor" ref={floor}>
          <Seats room={room} onSeat={open} />
        </div>
        <div class="room-paper paper">
          {!isMatched(state) && <Invite room={room} urgent={waitingForPeople} />}
          <TableCallLink state={state} />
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
