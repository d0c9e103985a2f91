import { useEffect, useState } from "preact/hooks";
import type { ErrorCode } from "../i18n";
import { codeOf, request } from "./http";
import { me, recognise } from "./identity";

export type Fetched<T> = { value: T | null; error: ErrorCode | null; again: () => void };

const RETRY_MS = 5000;
const PASSING: ErrorCode[] = ["offline", "unavailable", "rate_limited"];

/** Reads as whoever I am, if anyone: someone who only looks is not made a guest. */
export const readAsMe = async <T>(url: string): Promise<T> =>
  request<T>("GET", url, undefined, (await recognise())?.token);

/**
 * Keeps an answer fresh: when the page comes back into sight, when I become someone else, after a
 * passing fault, and after as many milliseconds as `staleAfter` gives.
 */
export function useFetched<T>(url: string | null, staleAfter?: (value: T) => number): Fetched<T> {
  const [got, setGot] = useState<{ url: string; value: T | null; error: ErrorCode | null }>();
  const [round, setRound] = useState(0);
  const again = () => setRound((count) => count + 1);
  useEffect(() => {
    if (!url) return;
    const life = new AbortController();
    const inSight = () => document.hidden || again();
    let timer: number | undefined;
    readAsMe<T>(url).then(
      (value) => {
        if (life.signal.aborted) return;
        setGot({ url, value, error: null });
        const ms = staleAfter?.(value);
        if (ms) timer = window.setTimeout(inSight, ms);
      },
      (failure) => {
        if (life.signal.aborted) return;
        const error = codeOf(failure);
        const passing = PASSING.includes(error);
        setGot((was) => ({ url, value: passing && was?.url === url ? was.value : null, error }));
        if (passing) timer = window.setTimeout(inSight, RETRY_MS);
      },
    );
    document.addEventListener("visibilitychange", inSight, life);
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, [url, round, me.value?.id]);
  return got?.url === url ? { ...got, again } : { value: null, error: null, again };
}
