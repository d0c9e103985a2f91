import { useEffect, useState } from "preact/hooks";
import { Notice } from "../../shared/ui/Notice";
import type { Connection } from "../connection/connection";
import { t } from "./words";

/** A gap shorter than this mends itself before anyone needs to know. */
const GRACE_MS = 1000;
const FIRST_GRACE_MS = 4000;

export function Offline({ connection }: { connection: Connection }) {
  const online = connection.online.value;
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    if (online) return;
    const grace = connection.state.peek() ? GRACE_MS : FIRST_GRACE_MS;
    const timer = setTimeout(() => setOverdue(true), grace);
    return () => clearTimeout(timer);
  }, [connection, online]);
  return overdue && !online ? <Notice text={t().offline} /> : null;
}
