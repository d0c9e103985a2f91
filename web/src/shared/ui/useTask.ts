import { useRef, useState } from "preact/hooks";
import { codeOf } from "../api/http";
import { type ErrorCode, errorText } from "../i18n";
import { toast } from "./toast";

/** The usual words for a refusal speak of a table, so other pages may give their own. */
export type Explained = Partial<Record<ErrorCode, string>>;

/** Runs one request at a time, so that a double tap asks once, and says why if it fails. */
export function useTask(
  ownWords: Explained = {},
): [busy: boolean, run: (task: () => Promise<unknown>) => Promise<void>] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const run = async (task: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await task().catch((error) => toast(ownWords[codeOf(error)] ?? errorText(codeOf(error))));
    running.current = false;
    setBusy(false);
  };
  return [busy, run];
}
