import { useEffect, useMemo, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import { me, requestAsMe } from "../../shared/api/identity";
import { type ErrorCode, errorText } from "../../shared/i18n";
import { navigate } from "../../shared/router";
import { settings } from "../../shared/settings";
import { choose } from "../../shared/setup/setup";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { useUnseen } from "../../shared/ui/taps";
import { useTitle } from "../../shared/ui/useTitle";
import { Connection } from "../../table/connection/connection";
import { toTable } from "../../table/connection/open";
import type { Frame } from "../../table/frame";
import { Offline, TurnedAway } from "../../table/presence";
import { Table } from "../../table/Table";
import { type Place, pageOf, routeOf } from "./places";
import { Result } from "./Result";
import { t } from "./words";

const RETRY_MS = 2000;
const PASSING: ErrorCode[] = ["coach_busy", "offline", "unavailable"];

/** A deal's table until it is over, and its result from then on. */
export function Deal(place: Required<Place>) {
  const [stage, setStage] = useState<{ table: string | null } | { error: ErrorCode }>();
  const [round, setRound] = useState(0);
  const day = pageOf({ day: place.day, game: place.game });
  // So that Today goes on with the game of a link that I have followed.
  useEffect(() => choose({ game: place.game }), []);
  useEffect(() => {
    let wanted = true;
    const body = { pace: settings.peek().speed };
    requestAsMe<{ table: string | null }>("POST", routeOf(place), body).then(
      (opened) => wanted && setStage(opened),
      (failure) => {
        const error = codeOf(failure);
        if (!wanted) return;
        if (error === "stale") return navigate(day, { replace: true });
        setStage({ error });
        if (PASSING.includes(error)) setTimeout(() => wanted && setRound(round + 1), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
    };
  }, [round, me.value?.id]);
  if (!stage) return <Loading />;
  if ("error" in stage) {
    const choosing = stage.error === "coach_busy";
    return (
      <Message
        title={choosing ? t().choosing : t().cannot}
        text={choosing ? t().choosingNote : errorText(stage.error)}
      >
        <Link class="button" href={day}>
          {t().back}
        </Link>
      </Message>
    );
  }
  if (!stage.table) return <Result {...place} />;
  const finish = () => setStage({ table: null });
  return <DealTable id={stage.table} number={place.number} day={day} onFinished={finish} />;
}

type Props = { id: string; number: number; day: string; onFinished: () => void };

function DealTable({ id, number, day, onFinished }: Props) {
  useTitle(t().deal(number));
  const connection = useMemo(() => new Connection(id, toTable), [id]);
  useEffect(() => () => connection.close(), [connection]);
  const frame = useMemo<Frame>(
    () => ({
      label: () => t().deal(number),
      back: () => t().back,
      onLeave: () => navigate(day),
      Ending: () => (
        <div class="what-next" data-unseen={useUnseen()}>
          <button type="button" class="button brass go-on" onClick={onFinished}>
            {t().compare}
          </button>
        </div>
      ),
    }),
    [id],
  );
  const ended = connection.ended.value;
  if (ended) return <TurnedAway why={ended === "not_found" ? "closed" : ended} />;
  return (
    <div class="table-page">
      <Offline connection={connection} />
      <div class="table-screen">
        {connection.state.value?.view ? (
          <Table key={id} connection={connection} frame={frame} />
        ) : (
          <Loading />
        )}
      </div>
    </div>
  );
}
