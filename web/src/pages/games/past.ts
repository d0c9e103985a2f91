import { useEffect, useState } from "preact/hooks";
import { codeOf, request } from "../../shared/api/http";
import { forget, recognise } from "../../shared/api/identity";
import type { Past } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";
import { sendWhatWaits } from "../../shared/offline/sending";

const NOTHING: Past = { page: 1, pages: 1, games: [], behind: false };
const SOON_MS = 300;
const REVIEWS_MS = 2500;

/** Someone who only looks is not made a guest. */
async function fetchPast(page: number): Promise<Past> {
  await sendWhatWaits();
  const me = await recognise();
  if (!me) return NOTHING;
  try {
    return await request<Past>("GET", `/app/games?page=${page}`, undefined, me.token);
  } catch (error) {
    if (codeOf(error) !== "unauthorized") throw error;
    forget(me.token);
    return NOTHING;
  }
}

/** A page of my games. It is read again while the server is still counting. */
export function usePast(page: number): [Past | null, ErrorCode | null, retry: () => void] {
  const [past, setPast] = useState<Past | null>(null);
  const [error, setError] = useState<ErrorCode | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [left, reviewed, wait] = [false, -1, REVIEWS_MS];
    const read = async () => {
      const answer = await fetchPast(page);
      if (left) return;
      setPast(answer);
      // A busy coach is asked less and less often.
      wait = answer.trend?.total.reviewed === reviewed ? wait * 1.5 : REVIEWS_MS;
      reviewed = answer.trend?.total.reviewed ?? 0;
      if (answer.behind) timer = setTimeout(look, SOON_MS);
      else if (answer.trend?.reviewing) timer = setTimeout(look, wait);
    };
    const look = () => read().catch((fault) => left || setError(codeOf(fault)));
    setError(null);
    void look();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [page, tries]);
  return [past, error, () => setTries(tries + 1)];
}
