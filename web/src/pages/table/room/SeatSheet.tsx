import { useState } from "preact/hooks";
import { bestLevel } from "../../../shared/api/options";
import type { Incoming, State } from "../../../shared/generated/wire";
import { isolated, levelName } from "../../../shared/i18n";
import { NameField } from "../../../shared/player";
import { navigate } from "../../../shared/router";
import { Choice, Icon, isOurBot, Sheet, seatName } from "../../../shared/ui";
import { claimableSeats } from "../../../table/presence";
import { placeOf, type Room, SEATS } from "./room";
import { t } from "./words";

export function hasActions(state: State, seat: number): boolean {
  const { host, you, seats, barred } = state;
  if (barred) return false;
  if (claimableSeats(state).includes(seat)) return true;
  return host || seat === you || !seats[seat] || (you !== null && isOurBot(seats[seat]));
}

export const leave = ({ connection }: Room) => connection.leave(() => navigate("/"));

type Props = { room: Room; seat: number; onClose: () => void };

/** All that I may do with one seat. */
export function SeatSheet({ room, seat, onClose }: Props) {
  const { connection, state, options } = room;
  const { host, you } = state;
  const sitter = state.seats[seat];
  const [removing, setRemoving] = useState<string | null>(null);
  const action = (icon: string, text: string, message: Incoming) => (
    <button
      key={text}
      type="button"
      class="button"
      onClick={() => connection.send(message) && onClose()}
    >
      <Icon name={icon} />
      {text}
    </button>
  );
  const swapText = (other: number) => {
    if (other === you) return t().swapWithMe;
    if (state.seats[other]) return t().swapWith(isolated(seatName(state, other)));
    return t().moveTo(t().places[placeOf(state, other)] ?? "");
  };
  const someoneElse = sitter && seat !== you;
  const swaps = SEATS.filter((other) => someoneElse && other !== seat && (host || other === you));
  const name = seatName(state, seat);
  // The question lapses if someone else takes the seat meanwhile.
  if (host && someoneElse && !isOurBot(sitter) && removing === name) {
    const answers = (
      <>
        <button type="button" class="button" onClick={onClose}>
          {t().cancel}
        </button>
        {action("close", t().confirmRemove, { type: "remove", seat })}
      </>
    );
    return (
      <Sheet
        key="remove"
        title={t().removeTitle(isolated(name))}
        onClose={onClose}
        footer={answers}
      >
        <p>{sitter.present ? t().removeForGood : t().removeAbsent}</p>
      </Sheet>
    );
  }
  return (
    <Sheet title={<bdi>{name}</bdi>} onClose={onClose}>
      <div class="room-actions">
        {seat === you && <NameField />}
        {host && sitter?.bot && isOurBot(sitter) && (
          <Choice
            label={t().botLevel}
            options={options.levels.map((value) => ({ value, label: levelName(value) }))}
            value={sitter.bot}
            onChange={(level) => connection.send({ type: "add_bot", seat, level })}
          />
        )}
        {!sitter && action("check", t().sitHere, { type: "sit", seat })}
        {host &&
          !sitter &&
          action("bot", t().addBot, { type: "add_bot", seat, level: bestLevel(options) })}
        {swaps.map((other) =>
          action("swap", swapText(other), { type: "swap", seats: [other, seat] }),
        )}
        {claimableSeats(state).includes(seat) &&
          action("device", t().thisIsMe, { type: "ask_seat", seat })}
        {host && isOurBot(sitter) && action("close", t().remove, { type: "remove", seat })}
        {host && someoneElse && !isOurBot(sitter) && (
          <button type="button" class="button" onClick={() => setRemoving(name)}>
            <Icon name="close" />
            {t().remove}
          </button>
        )}
        {seat === you && (
          <button type="button" class="button" onClick={() => leave(room)}>
            <Icon name="leave" />
            {t().leaveTable}
          </button>
        )}
      </div>
    </Sheet>
  );
}
