import { useEffect, useState } from "preact/hooks";
import { me } from "../../../shared/api/identity";
import { errorText } from "../../../shared/i18n";
import { NameSheet } from "../../../shared/player";
import { navigate } from "../../../shared/router";
import { load, save } from "../../../shared/storage";
import { toast } from "../../../shared/ui";
import { ClaimButtons } from "../../../table/presence";
import { openSeats, type Room } from "./room";

const KEPT = 50;

function tablesSatAt(): unknown[] {
  const kept = load("seated");
  return Array.isArray(kept) ? kept : [];
}

const askedToJoin = () => location.hash === "#join";

/** Seats someone who opens an invitation. One who has left must ask, as the lobby's link does. */
export function Arrival({ room: { connection, state } }: { room: Room }) {
  const visit = `${me.value?.id} ${connection.tableId}`;
  const seated = state.you !== null;
  const full = openSeats(state).length === 0;
  const [stage, setStage] = useState(() => {
    if (seated || state.barred) return "done";
    if (askedToJoin()) return "sitting";
    if (tablesSatAt().includes(visit)) return "done";
    return me.value?.name || full ? "sitting" : "naming";
  });

  const online = connection.online.value;
  useEffect(() => {
    if (stage !== "sitting" || !online) return;
    if (seated) return setStage("done");
    if (!full) return void connection.send({ type: "sit" });
    toast(errorText("table_full"));
    setStage("done");
  }, [connection, stage, online, seated, full]);

  useEffect(() => {
    const known = tablesSatAt();
    if (seated && !known.includes(visit)) save("seated", [...known, visit].slice(-KEPT));
    if (seated && askedToJoin()) navigate(location.pathname, { replace: true });
  }, [seated, visit]);

  const sit = () => setStage("sitting");
  if (stage !== "naming" || seated) return null;
  return (
    <NameSheet onDone={sit} onClose={sit}>
      <ClaimButtons connection={connection} state={state} onAsked={() => setStage("done")} />
    </NameSheet>
  );
}
