import { useEffect, useState } from "preact/hooks";
import { codeFor } from "../../../shared/api/tables";
import { Invitation } from "../../../shared/share";
import type { Room } from "./room";

export function Invite({ room, urgent }: { room: Room; urgent: boolean }) {
  const { connection, state, options } = room;
  const [code, setCode] = useState("");
  const mayAsk = state.you !== null && connection.online.value;
  useEffect(() => {
    // The link is enough by itself, and the next connection asks again.
    if (mayAsk) codeFor(connection.tableId).then(setCode, () => {});
  }, [connection, mayAsk]);
  const path = `/t/${connection.tableId}`;
  return <Invitation path={path} code={code} options={options} urgent={urgent} />;
}
