import { useEffect } from "preact/hooks";
import type { State } from "../../shared/generated/wire";
import { navigate } from "../../shared/router";
import type { Connection } from "../connection/connection";
import "./gallery.css";
import { t } from "./words";

type Props = { connection: Connection; state: State; onJoin: () => void };

/** A spectator's one button: into the queue for a seat, and out of it. */
export function Queue({ connection, state, onJoin }: Props) {
  const online = connection.online.value;
  const { place = null, queue = [] } = connection.gallery.value ?? {};
  // A link that ends in #join has asked for a seat already.
  useEffect(() => {
    if (!online || location.hash !== "#join") return;
    navigate(location.pathname, { replace: true });
    if (!state.barred) onJoin();
  });
  if (state.barred || !state.can_leave) return null;
  const soon = (place ?? queue.length + 1) <= state.free.length;
  const standing = place !== null && (soon ? t().seatedNext : t().place(place));
  return (
    <>
      <button
        type="button"
        class={standing ? "button go-on queue" : "button brass go-on queue"}
        disabled={!online}
        onClick={standing ? () => connection.send({ type: "queue", on: false }) : onJoin}
      >
        {standing && <small>{standing}</small>}
        {standing ? t().leaveQueue : soon ? t().takeSeat : t().joinQueue}
      </button>
      <span class="visually-hidden" role="status">
        {standing}
      </span>
    </>
  );
}
