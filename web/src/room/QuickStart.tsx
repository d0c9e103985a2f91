import { useEffect } from "preact/hooks";
import type { Connection } from "../api/connection";
import { startsAtOnce } from "../api/tables";
import { Loading } from "../ui/Message";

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
