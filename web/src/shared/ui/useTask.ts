import { useRef, useState } from "preact/hooks";
import { codeOf } from "../api/http";
import { errorText } from "../i18n";
import { toast } from "./toast";

/** Runs one request at a time, so that a double tap asks once, and says why if it fails. */
export function useTask(): [busy: boolean, run: (task: () => Promise<unknown>) => Promise<void>] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const run = async (task: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await task().catch((error) => toast(errorText(codeOf(error))));
    running.current = false;
    setBusy(false);
  };
  return [busy, run];
}
