import { useEffect } from "preact/hooks";
import { startsAtOnce } from "../../../shared/api/tables";
import { Loading } from "../../../shared/ui/Message";
import type { Connection } from "../../../table/connection/connection";

/** Starts a table of bots. The connection has already sent my seed, on seeing the first state. */
export function QuickStart({ connection }: { connection: Connection }) {
  const online = connection.online.value;
  useEffect(() => {
    if (!online) return;
    connection.send({ type: "start" });
    // If it is refused, the waiting room lets the player try again.
    return connection.listen(({ type }) => {
      if (type === "error") startsAtOnce.value = null;
    });
  }, [connection, online]);
  return <Loading />;
}
