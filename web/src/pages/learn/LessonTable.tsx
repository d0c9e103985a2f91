import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import { SUITS } from "../../shared/cards/deck";
import type { ErrorCode } from "../../shared/i18n";
import { mustPlayHere } from "../../shared/offline/local";
import { isLocal } from "../../shared/offline/saved";
import { navigate } from "../../shared/router";
import { Loading } from "../../shared/ui/Message";
import { Connection } from "../../table/connection/connection";
import { toTable } from "../../table/connection/open";
import type { Frame } from "../../table/frame";
import type { Guide } from "../../table/guide";
import { shareSpeed } from "../../table/pace";
import { Offline, TurnedAway } from "../../table/presence";
import { Table } from "../../table/Table";
import { type Lesson, openPosition } from "./course";
import { Failed } from "./Failed";
import { PlayingOn } from "./PlayingOn";
import { notePlace, placeIn, startOf } from "./progress";
import type { Teaching } from "./Slip";
import { StepPanel } from "./StepPanel";
import { Tutor } from "./tutor";
import { t } from "./words";

type Props = { lesson: Lesson; onFinished: () => void };
type Sitting = { connection: Connection; guide: Guide; frame: Frame };

/** A lesson's positions, each at a table of its own. The last stays until the next is ready. */
export function LessonTable({ lesson, onFinished }: Props) {
  const [place, goTo] = useState(() => placeIn(lesson));
  const [error, setError] = useState<ErrorCode | null>(null);
  const [latest, setLatest] = useState<Sitting | null>(null);
  const [shown, setShown] = useState<Sitting | null>(null);
  const { position, table } = place;
  const afresh = () => goTo(startOf(position));

  useEffect(() => {
    if (table || error) return;
    let wanted = true;
    notePlace(lesson, place);
    openPosition(lesson, position).then(
      (table) => wanted && goTo({ ...place, table }),
      (failure) => wanted && setError(codeOf(failure)),
    );
    return () => {
      wanted = false;
    };
  }, [position, table, error]);

  useEffect(() => {
    if (!table) return;
    const last = position === lesson.positions.length - 1;
    const goOn = () => goTo((now) => (now.position > position ? now : startOf(position + 1)));
    const tutor = new Tutor(lesson, place, last ? onFinished : goOn);
    const connection = new Connection(table, toTable);
    const sitting = {
      connection,
      guide: guideOf(tutor, connection, afresh),
      frame: frameOf(tutor),
    };
    setLatest(sitting);
    let open = true;
    const stops = [
      tutor.place.subscribe((now) => notePlace(lesson, now)),
      connection.online.subscribe((online) => online && setShown(sitting)),
      // A position that was begun on the server begins again here when the server is gone.
      connection.online.subscribe(async (online) => {
        if (online || isLocal(table) || !(await mustPlayHere())) return;
        if (open && !connection.online.peek()) afresh();
      }),
      // A table is cleared away after a week, and is not mine once I have become someone else.
      connection.ended.subscribe((why) => why && why !== "barred" && afresh()),
      shareSpeed(connection),
    ];
    return () => {
      open = false;
      for (const stop of stops) stop();
      connection.close();
    };
  }, [table]);

  if (error) return <Failed error={error} onRetry={() => setError(null)} />;
  if (latest?.connection.ended.value === "barred") return <TurnedAway why="barred" />;
  return (
    <div class="table-page">
      {latest && table && <Offline connection={latest.connection} />}
      <div class="table-screen">
        {shown ? <Table key={shown.connection.tableId} {...shown} /> : <Loading />}
      </div>
    </div>
  );
}

function frameOf(tutor: Tutor): Frame {
  return {
    label: () => t().lesson,
    back: () => t().lessons,
    onLeave: () => navigate("/learn"),
    Ending: () => (
      <div class="what-next">
        <button type="button" class="button brass go-on" onClick={() => tutor.next()}>
          {t().next}
        </button>
      </div>
    ),
  };
}

function guideOf(tutor: Tutor, connection: Connection, onLost: () => void): Guide {
  return {
    Panel: ({ scene }) => (
      <Panel tutor={tutor} scene={scene} connection={connection} onLost={onLost} />
    ),
    marked: (scene) => tutor.marked(scene),
    hides: (scene) => {
      const asksForSuit = tutor.step?.choices.some((choice) => SUITS.includes(choice));
      return { pad: !tutor.wantsMove(scene), trump: !!asksForSuit && !tutor.answered(scene) };
    },
    holds: (scene) => !tutor.wantsMove(scene),
    allows: (action, scene) => tutor.answer(action, scene),
    pauses: (scene) => tutor.answered(scene),
  };
}

type PanelProps = Teaching & { connection: Connection; onLost: () => void };

function Panel({ connection, onLost, ...teaching }: PanelProps) {
  const { tutor, scene } = teaching;
  const lost = tutor.isLost(scene);
  useLayoutEffect(() => {
    if (lost) onLost();
  }, [lost]);
  return tutor.step ? (
    <StepPanel {...teaching} step={tutor.step} />
  ) : (
    <PlayingOn {...teaching} connection={connection} />
  );
}
