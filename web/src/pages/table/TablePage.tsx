import { useEffect, useMemo } from "preact/hooks";
import { options } from "../../shared/api/options";
import { startsAtOnce } from "../../shared/api/tables";
import { isLocal } from "../../shared/offline/saved";
import { navigate } from "../../shared/router";
import { Loading } from "../../shared/ui/Message";
import { NotFound } from "../../shared/ui/NotFound";
import { Connection } from "../../table/connection/connection";
import { toTable } from "../../table/connection/open";
import { DealAlarm } from "../../table/fair";
import { Outside } from "../../table/gallery/Outside";
import { shareSpeed } from "../../table/pace";
import { giveUpSeat, noticeBack } from "../../table/parting";
import { Offline, Presence, TurnedAway } from "../../table/presence";
import { Table } from "../../table/Table";
import { Talk } from "../../table/talk";
import { frameOf, Match } from "./Match";
import { NotHere } from "./NotHere";
import { QuickStart, WaitingRoom } from "./room";

export function TablePage({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id, toTable), [id]);
  useEffect(
    () => () => {
      giveUpSeat(connection);
      connection.close();
    },
    [connection],
  );
  useEffect(() => noticeBack(connection), [connection]);
  useEffect(() => shareSpeed(connection), [connection]);
  const ended = connection.ended.value;
  const state = connection.state.value;
  // A daily deal has a page of its own, with its result and the way to the next.
  const daily = state?.you !== null && state?.home?.startsWith("/today/") && state.home;
  useEffect(() => void (daily && navigate(daily, { replace: true })), [daily]);
  if (ended && isLocal(id)) return <NotHere id={id} />;
  if (ended) return ended === "not_found" ? <NotFound what="table" /> : <TurnedAway why={ended} />;
  return (
    <Talk connection={connection}>
      <div class="table-page">
        {state && <Presence connection={connection} state={state} />}
        <Offline connection={connection} />
        <div class="table-screen" data-scrolls={state?.outside}>
          <Screen connection={connection} />
        </div>
      </div>
    </Talk>
  );
}

function Screen({ connection }: { connection: Connection }) {
  const state = connection.state.value;
  if (!state) return <Loading />;
  if (state.outside) return <Outside connection={connection} state={state} />;
  if (state.stopped || (state.status === "waiting" && !state.can_leave))
    return <Match state={state} />;
  if (state.status !== "waiting") {
    return (
      <>
        <Table connection={connection} frame={frameOf(state)} />
        <DealAlarm connection={connection} />
      </>
    );
  }
  if (state.offline || startsAtOnce.value === connection.tableId)
    return <QuickStart connection={connection} />;
  if (!options.value) return <Loading />;
  return <WaitingRoom connection={connection} state={state} options={options.value} />;
}
