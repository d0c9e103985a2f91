/** Sends a pad's waiting edits, and fetches what others have made of it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { codeOf, request } from "../../shared/api/http";
import { recognise, requestAsMe } from "../../shared/api/identity";
import type { PadEdit, PadView } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";
import {
  allKept,
  dequeue,
  enqueue,
  forgetPad,
  isMine,
  keepView,
  kept,
  versionOf,
} from "../../shared/pads/kept";

/** Fits the server's limit on a request's size. */
const BATCH = 20;
const POLL_MS = 2000;
/** A keeper's page asks less often: only their other devices could have news for it. */
const KEEPER_POLLS = 5;

const addressOf = (pad: string) => `/app/pads/${encodeURIComponent(pad)}`;

/** The server counts an edit once, so one whose answer was lost is simply sent again. */
async function send(pad: string): Promise<void> {
  for (;;) {
    const edits = kept(pad).waiting.slice(0, BATCH);
    if (!edits.length) return;
    const known = versionOf(pad);
    keepView(await requestAsMe<PadView>("POST", addressOf(pad), { edits, known }), known);
    dequeue(pad, edits);
  }
}

async function refresh(pad: string): Promise<void> {
  if (kept(pad).waiting.length) return send(pad);
  try {
    const known = versionOf(pad);
    const whole = !!kept(pad).view?.edits; // Version 0.1.0 kept none.
    const newer = await request<PadView | null>(
      "GET",
      `${addressOf(pad)}?known=${whole ? known : 0}`,
    );
    if (newer) keepView(newer, known);
  } catch (error) {
    if (codeOf(error) === "not_found" && !kept(pad).waiting.length) forgetPad(pad);
    throw error;
  }
}

/** Keeps a pad up to date while its page is in sight. `trouble` is why the last try failed. */
export function useSync(pad: string): [trouble: ErrorCode | null, make: (edit: PadEdit) => void] {
  const [trouble, setTrouble] = useState<ErrorCode | null>(null);
  const running = useRef(false);
  const skips = useRef(0);
  const sync = async () => {
    if (running.current) return;
    running.current = true;
    try {
      await refresh(pad);
      await send(pad);
      skips.current = isMine(kept(pad)) ? KEEPER_POLLS - 1 : 0;
      setTrouble(null);
    } catch (error) {
      skips.current = 0;
      setTrouble(codeOf(error));
    }
    running.current = false;
  };
  useEffect(() => {
    const wake = () => (!document.hidden || kept(pad).waiting.length) && sync();
    const timer = setInterval(() => skips.current-- > 0 || wake(), POLL_MS);
    addEventListener("online", wake);
    addEventListener("visibilitychange", wake);
    recognise().catch(() => {});
    void sync();
    return () => {
      clearInterval(timer);
      removeEventListener("online", wake);
      removeEventListener("visibilitychange", wake);
    };
  }, [pad]);
  const make = (edit: PadEdit) => {
    enqueue(pad, edit);
    void sync();
  };
  return [trouble, make];
}

/** Brings every pad here up to date, and fetches those that I keep on other devices. */
export async function refreshAll(): Promise<void> {
  await Promise.allSettled(allKept().map(({ id }) => refresh(id)));
  if (!(await recognise())) return;
  for (const view of await requestAsMe<PadView[]>("GET", "/app/pads")) keepView(view);
}

export async function erasePad(pad: string): Promise<void> {
  await requestAsMe("DELETE", addressOf(pad));
  forgetPad(pad);
}
