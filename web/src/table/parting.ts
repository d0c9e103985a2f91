/** Whoever walks away after a game with other people gives up their seat, or a rematch deals them in. */

import { computed, effect } from "@preact/signals";
import type { State } from "../shared/generated/wire";
import { keepGoingBack, onBack } from "../shared/router";
import type { Connection } from "./connection/connection";
import { withPeople } from "./seats";

const awaited = (state: State | null): boolean =>
  state?.status === "finished" && state.you !== null && withPeople(state);

export function giveUpSeat(connection: Connection): void {
  if (awaited(connection.state.peek())) connection.send({ type: "leave" });
}

/** To a page that was opened from a link, Back looks just like a reload, which must keep the seat. */
export function noticeBack(connection: Connection): () => void {
  const over = computed(() => awaited(connection.state.value));
  const wentBack = () => {
    giveUpSeat(connection);
    keepGoingBack();
  };
  return effect(() => (over.value ? onBack(wentBack, { last: true }) : undefined));
}
