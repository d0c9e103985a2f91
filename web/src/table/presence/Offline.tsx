import { useEffect, useState } from "preact/hooks";
import { errorText } from "../../shared/i18n";
import { engineFailed } from "../../shared/offline/local";
import { isLocal, unsaved } from "../../shared/offline/saved";
import { offlineWords } from "../../shared/offline/words";
import { navigate } from "../../shared/router";
import { Answer, Notice } from "../../shared/ui/Notice";
import type { Connection } from "../connection/connection";
import { withPeople } from "../seats";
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
  const local = isLocal(connection.tableId);
  if (online) return local && unsaved.value ? <Notice text={offlineWords().unsaved} /> : null;
  if (!overdue) return null;
  const wayOut = <Answer text={offlineWords().title} onClick={() => navigate("/offline")} />;
  const state = connection.state.value;
  const alone = !state || !withPeople(state);
  if (!local) return <Notice text={t().offline}>{alone && wayOut}</Notice>;
  if (!engineFailed.value) return <Notice text={offlineWords().starting} />;
  return <Notice text={errorText("no_engine")}>{wayOut}</Notice>;
}
