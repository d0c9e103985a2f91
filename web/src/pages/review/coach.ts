/** What the review asks of the server. */

import { useEffect, useState } from "preact/hooks";
import { codeOf, lines, Refusal, request } from "../../shared/api/http";
import { me, recognise, requestAsMe } from "../../shared/api/identity";
import type { Judged, PlayedHand, Problem, Replay } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";
import { notePractice } from "../../shared/reviewLinks";
import { navigate } from "../../shared/router";
import { load, save } from "../../shared/storage";
import type { Judgements } from "./decisions";
import type { Place } from "./place";

const MOST_BYTES = 1_000_000;
/** A server's coach is busy for its first seconds, so the page asks again by itself. */
const [RETRIES, RETRY_MS] = [10, 2000];

export async function fetchGame(game: string): Promise<Replay> {
  const token = (await recognise())?.token;
  return request("GET", `/app/games/${encodeURIComponent(game)}/replay`, undefined, token);
}

/** The browser keeps the record, so that a reload, or the way back from practice, finds it. */
export async function openFile(file: Blob): Promise<Replay> {
  if (file.size > MOST_BYTES) throw new Refusal("too_large");
  const replay = await request<Replay>("POST", "/app/records", file);
  save("record", replay.record);
  return replay;
}

export function lastFile(): Blob | null {
  const text = load("record");
  return typeof text === "string" ? new Blob([text]) : null;
}

function subject(game: string, { record }: PlayedHand, { hand, seat }: Place) {
  return record ? { record, hand: 0, seat } : { game, hand, seat };
}

/** Opens a table against bots, just before the action `at`. */
type Reviewed = { game: string; hand: PlayedHand; place: Place; link: string };

export async function practise({ game, hand, place, link }: Reviewed, at: number): Promise<void> {
  const position = { ...subject(game, hand, place), at };
  const { id } = await requestAsMe<{ id: string }>("POST", "/app/practice", position);
  navigate(link, { replace: true });
  notePractice(id, link);
  navigate(`/t/${id}`);
}

type Heard = { judged: Judgements; error?: ErrorCode };
export type Judging = Heard & { done: number; of: number; retry: () => void };

/** The seat's judgements, as they arrive. */
export function useJudging(game: string, hand: PlayedHand, place: Place): Judging {
  const key = `${place.hand} ${place.seat}`;
  const [heard, setHeard] = useState<Record<string, Heard>>({});
  const [tries, setTries] = useState(0);
  const { judged, error } = heard[key] ?? { judged: {} };
  const of = hand.turns.filter((turn) => turn.seat === place.seat).length;
  const done = Object.keys(judged).length;
  useEffect(() => {
    if (done === of) return undefined;
    const life = new AbortController();
    const hear = (now: Heard) => {
      if (!life.signal.aborted) setHeard((all) => ({ ...all, [key]: now }));
    };
    listen(subject(game, hand, place), of, life.signal, hear);
    return () => life.abort();
  }, [key, tries]);
  return { judged, error, done, of, retry: () => setTries(tries + 1) };
}

async function listen(body: object, of: number, life: AbortSignal, hear: (now: Heard) => void) {
  let judged: Judgements = {};
  hear({ judged });
  for (let tries = 0; !life.aborted; tries++) {
    try {
      for await (const line of lines<Judged | Problem>(
        "/app/reviews",
        body,
        life,
        me.peek()?.token,
      )) {
        if (line.type === "error") throw new Refusal(line.code);
        judged = { ...judged, [line.at]: line.judgement };
        hear({ judged });
      }
      if (Object.keys(judged).length < of) throw new Refusal("offline");
      return;
    } catch (failure) {
      const error = codeOf(failure);
      if (error !== "coach_busy" || tries === RETRIES) return hear({ judged, error });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
