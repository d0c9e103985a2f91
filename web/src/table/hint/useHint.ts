import { useEffect, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import type { Advice, State } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";
import type { Connection } from "../connection/connection";

/** A coach who is busy, or still starting, is asked again this often before I am told so. */
const RETRIES = 4;
const RETRY_MS = 1000;

/** With neither `advice` nor `refusal`, the coach is still thinking. */
type Asked = { ply: number; shown: boolean; advice?: Advice; refusal?: ErrorCode };

export type Hint = {
  offered: boolean;
  myTurn: boolean;
  /** Null unless I asked during this turn and have not put the answer away. */
  asked: Asked | null;
  /** The suggestion, to mark. */
  action: string | null;
  /** Asks, or asks again after a refusal; otherwise hides or shows the answer. */
  toggle: () => void;
};

export function useHint(table: Connection, state: State, myTurn: boolean): Hint {
  const [latest, setLatest] = useState<Asked | null>(null);
  const { ply } = state;
  const current = latest?.ply === ply ? latest : null;
  const thinking = !!current && !current.advice && !current.refusal;
  useEffect(() => {
    if (!thinking) return;
    return fetchAdvice(table, ply, (answer) => setLatest((was) => was && { ...was, ...answer }));
  }, [table, ply, thinking]);
  const asked = state.can_hint && myTurn && current?.shown ? current : null;
  return {
    offered: state.can_hint,
    myTurn,
    asked,
    action: asked?.advice?.action ?? null,
    toggle: () => {
      const fresh = !current || current.refusal;
      setLatest(fresh ? { ply, shown: true } : { ...current, shown: !current.shown });
    },
  };
}

/** Calls `answered` once, unless the returned function is called first. */
function fetchAdvice(table: Connection, ply: number, answered: (answer: Partial<Asked>) => void) {
  let wanted = true;
  const ask = async (retries: number) => {
    if (!wanted) return;
    const answer = await table.hint(ply).then(
      (advice) => ({ advice }),
      (error) => ({ refusal: codeOf(error) }),
    );
    if ("refusal" in answer && answer.refusal === "coach_busy" && retries) {
      setTimeout(() => ask(retries - 1), RETRY_MS);
    } else if (wanted) answered(answer);
  };
  ask(RETRIES);
  return () => {
    wanted = false;
  };
}
