import { useEffect, useState } from "preact/hooks";
import { codeOf, request } from "../../shared/api/http";
import type { ErrorCode } from "../../shared/i18n";
import type { Question } from "./question";

/** A server's coach is busy for its first seconds, so the page asks again by itself. */
const [RETRIES, RETRY_MS] = [10, 2000];

export type Answer<T> = { value?: T; error?: ErrorCode; retry: () => void };

/** The server's answer to this very question. Nothing is asked while the question is null. */
export function useAnswer<T>(route: string, question: Question | null): Answer<T> {
  const [tries, setTries] = useState(0);
  const key = `${tries} ${JSON.stringify(question)}`;
  const [heard, hear] = useState<{ key: string; value?: T; error?: ErrorCode }>({ key: "" });
  useEffect(() => {
    let wanted = !!question;
    const ask = async (left: number) => {
      if (!wanted || !question) return;
      try {
        const value = await request<T>("POST", `/app/positions/${route}`, question);
        if (wanted) hear({ key, value });
      } catch (failure) {
        const error = codeOf(failure);
        if (error === "coach_busy" && left) setTimeout(ask, RETRY_MS, left - 1);
        else if (wanted) hear({ key, error });
      }
    };
    void ask(RETRIES);
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(heard.key === key ? heard : {}), retry: () => setTries(tries + 1) };
}
