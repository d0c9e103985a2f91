import type { State } from "../../shared/generated/wire";
import type { Connection } from "../connection/connection";
import { useDelayNotice, useNudgeNotice } from "./delays";
import { useDisplacedNotice } from "./displaced";
import { requestToAnswer, useOwnRequestNotice, useSeatOffer } from "./requests";

/** The most urgent question about who is here, or what the table is waiting for. */
export function Presence({ connection, state }: { connection: Connection; state: State }) {
  const notices = [
    useDisplacedNotice(connection),
    requestToAnswer(connection, state),
    useOwnRequestNotice(connection, state),
    useNudgeNotice(connection, state),
    useSeatOffer(connection, state),
    useDelayNotice(connection, state),
  ];
  return connection.online.value && !state.barred ? (notices.find(Boolean) ?? null) : null;
}
