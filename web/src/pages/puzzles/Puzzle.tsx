import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { codeOf, Refusal } from "../../shared/api/http";
import type { Posed } from "../../shared/generated/wire";
import { type ErrorCode, errorText } from "../../shared/i18n";
import { navigate } from "../../shared/router";
import { toast } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { useTitle } from "../../shared/ui/useTitle";
import { Connection } from "../../table/connection/connection";
import type { OpenTransport } from "../../table/connection/transport";
import type { Frame } from "../../table/frame";
import type { Guide } from "../../table/guide";
import { Table } from "../../table/Table";
import { common } from "../../table/words";
import { type Answer, PuzzleSlip } from "./PuzzleSlip";
import { mark, pose } from "./requests";
import { t } from "./words";

const FRAME: Frame = {
  label: () => t().puzzle,
  back: () => t().title,
  onLeave: () => navigate("/puzzles"),
};

export function Puzzle({ id }: { id: string }) {
  useTitle(t().puzzle);
  const [posed, setPosed] = useState<Posed | null>(null);
  const [error, setError] = useState<ErrorCode | null>(null);
  useEffect(() => {
    if (!error) pose(id).then(setPosed, (why) => setError(codeOf(why)));
  }, [error]);
  if (posed) return <PuzzleTable posed={posed} />;
  if (!error) return <Loading />;
  const gone = error === "not_found" || error === "malformed";
  return (
    <Message title={t().cannot} text={gone ? t().gone : errorText(error)}>
      {!gone && (
        <button type="button" class="button" onClick={() => setError(null)}>
          {common().retry}
        </button>
      )}
      <Link class="button brass" href="/puzzles">
        {t().title}
      </Link>
    </Message>
  );
}

function PuzzleTable({ posed }: { posed: Posed }) {
  const [connection, guide] = useMemo(
    () => [new Connection(posed.id, standingAt(posed)), guideOf(posed, signal(null))] as const,
    [posed],
  );
  useEffect(() => () => connection.close(), [connection]);
  return (
    <div class="table-page">
      <div class="table-screen">
        <Table connection={connection} guide={guide} frame={FRAME} />
      </div>
    </div>
  );
}

/** A table that shows one state, and takes no move. */
function standingAt({ state }: Posed): OpenTransport {
  const board = state.board && { ...state.board, can_claim: false };
  return (_, onMessage) => {
    void Promise.resolve().then(() => onMessage({ ...state, board }));
    return { send: () => false, hint: () => Promise.reject(new Refusal("forbidden")), close() {} };
  };
}

function guideOf(posed: Posed, answer: Signal<Answer | null>): Guide {
  const give = async (action: string) => {
    answer.value = { action };
    try {
      const marked = await mark(posed.id, action);
      answer.value = { action, marked };
    } catch (error) {
      answer.value = null;
      toast(errorText(codeOf(error)));
    }
  };
  return {
    Panel: ({ scene }) => <PuzzleSlip posed={posed} state={scene.state} answer={answer.value} />,
    marked() {
      const { action, marked } = answer.value ?? {};
      return action && marked ? [marked.solved ? action : marked.best] : [];
    },
    hides: () => ({ pad: !!answer.value?.marked, trump: false }),
    holds: () => !!answer.value,
    allows(action) {
      if (!answer.peek()) void give(action);
      return false;
    },
  };
}
