import type { State } from "../../shared/generated/wire";
import type { Connection } from "../connection/connection";
import "./ClaimButtons.css";
import { claimableSeats } from "./claims";
import { nameAt, t } from "./words";

type Props = { connection: Connection; state: State; onAsked?: () => void };

/** One button for each person at the table who may be me, in another browser. */
export function ClaimButtons({ connection, state, onAsked }: Props) {
  const seats = claimableSeats(state);
  if (!seats.length) return null;
  return (
    <fieldset class="claims" disabled={!connection.online.value}>
      <legend>{t().alreadySeated}</legend>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          onClick={() => connection.send({ type: "ask_seat", seat }) && onAsked?.()}
        >
          {t().iAm(nameAt(state, seat))}
        </button>
      ))}
    </fieldset>
  );
}
