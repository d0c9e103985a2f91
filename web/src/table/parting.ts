/** Whoever walks away after a game with other people gives up their seat, or a rematch deals them in. */

import { effect } from "@preact/signals";
import type { Connection } from "../api/connection";
import { navigate } from "../router";
import type { State } from "../wire";
import { withPeople } from "./seats";

const AFTER_THE_GAME = "after the game";

const awaited = (state: State | null): boolean =>
  state?.status === "finished" && state.you !== null && withPeople(state);

export function giveUpSeat(connection: Connection): void {
  if (awaited(connection.state.peek())) connection.send({ type: "leave" });
}

/**
 * To a page that was opened from a link, Back looks just like a reload, which must keep the seat.
 * So the game's end gets a step of history of its own, and Back goes through it in one press.
 */
export function noticeBack(connection: Connection): () => void {
  const table = location.pathname;
  let stepped = history.state === AFTER_THE_GAME;
  const wentBack = () => {
    if (!stepped || location.pathname !== table || history.state === AFTER_THE_GAME) return;
    stop();
    giveUpSeat(connection);
    // Home is what shows if nothing lies further back.
    navigate("/", { replace: true });
    history.back();
  };
  const stop = effect(() => {
    if (awaited(connection.state.value) && !stepped && location.pathname === table) {
      history.pushState(AFTER_THE_GAME, "");
      stepped = true;
    }
    addEventListener("popstate", wentBack);
    return () => removeEventListener("popstate", wentBack);
  });
  return stop;
}
