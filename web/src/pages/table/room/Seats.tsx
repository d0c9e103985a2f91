import { bestLevel } from "../../../shared/api/options";
import { levelName } from "../../../shared/i18n";
import { Avatar, Icon, Rated, seatName } from "../../../shared/ui";
import { openSeats, placeOf, type Room, SEATS } from "./room";
import "./Seats.css";
import { hasActions } from "./SeatSheet";
import { t } from "./words";

export function Seats({ room, onSeat }: { room: Room; onSeat: (seat: number) => void }) {
  return (
    <div class="room-seats">
      <div class="room-table">
        <Octagon />
        <b>{t().of4(4 - openSeats(room.state).length)}</b>
        <small>{t().seated}</small>
      </div>
      {SEATS.map((seat) => (
        <Seat key={seat} room={room} seat={seat} onClick={() => onSeat(seat)} />
      ))}
    </div>
  );
}

function Seat({ room, seat, onClick }: { room: Room; seat: number; onClick: () => void }) {
  const { connection, state, options } = room;
  const sitter = state.seats[seat];
  const place = placeOf(state, seat);
  const side = place % 2 === 0 ? "us" : "them";
  const role = [t().you, t().opponent, t().partner, t().opponent][place];
  const notes = [
    state.you !== null && (side === "us" || !sitter?.bot) && role,
    sitter?.bot && `${t().bot} · ${levelName(sitter.bot)}`,
    sitter?.host && t().host,
    sitter && !sitter.present && t().away,
  ];
  const addBot = () => connection.send({ type: "add_bot", seat, level: bestLevel(options) });
  return (
    <div class={`room-seat room-place-${place}`} data-seat={seat}>
      <button
        type="button"
        class="room-sitter"
        data-speaker={seat}
        disabled={!hasActions(state, seat)}
        onClick={onClick}
      >
        {sitter ? (
          <Avatar seat={seat} side={side} />
        ) : (
          <span class={`room-vacant room-vacant-${side}`}>
            <Icon name="plus" />
          </span>
        )}
        <bdi class="room-name">{seatName(state, seat)}</bdi>
        <Rated sitter={sitter} />
        <small>
          {notes.filter(Boolean).join(" · ")}
          {seat === state.you && <Icon name="edit" />}
        </small>
      </button>
      {!sitter && state.host && (
        <button type="button" class="button" onClick={addBot}>
          {t().addBot}
        </button>
      )}
    </div>
  );
}

const octagon = (radius: number) =>
  Array.from({ length: 8 }, (_, corner) => {
    const angle = ((corner + 0.5) * Math.PI) / 4;
    return `${radius * Math.cos(angle)},${radius * Math.sin(angle)}`;
  }).join(" ");

function Octagon() {
  return (
    <svg viewBox="-80 -80 160 160" aria-hidden="true">
      <polygon points={octagon(85.5)} fill="#3a2418" stroke="#b08a45" />
      <polygon points={octagon(71.5)} fill="#0a2c24" stroke="#b08a45" />
      {Array.from({ length: 8 }, (_, side) => (
        <g key={side} transform={`rotate(${side * 45})`} class="room-studs">
          <use href="#star" x="-4" y="-76.5" width="8" height="8" />
          <path d="M-24-72.5l7-2.5 7 2.5-7 2.5zm34 0 7-2.5 7 2.5-7 2.5z" fill="#b08a45" />
        </g>
      ))}
    </svg>
  );
}
