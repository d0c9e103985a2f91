/** The notices about a table that is waiting for someone. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { State } from "../../shared/generated/wire";
import { buzz } from "../../shared/settings";
import { sound, wakeSound } from "../../shared/settings/sounds";
import { Answer, Notice } from "../../shared/ui/Notice";
import { useSecondsLeft } from "../../shared/ui/useSecondsLeft";
import type { Connection } from "../connection/connection";
import { nameAt, t } from "./words";

export type Step = { seat: number; next: "nudge" | "answer" | "go on"; seconds: number };

/** What I can do now about whoever has kept the table waiting, if anything. */
export function useNextStep(connection: Connection, state: State): Step | null {
  const others = state.you === null ? [] : state.delays.filter(({ seat }) => seat !== state.you);
  const [delay] = others.filter(({ seat }) => state.seats[seat]?.present);
  const seconds = useSecondsLeft(delay ? connection.arrived + delay.ms : 0);
  if (!delay || (seconds > 0 && !delay.nudged)) return null;
  const next = !delay.nudged ? "nudge" : seconds > 0 ? "answer" : "go on";
  return { seat: delay.seat, next, seconds };
}

/** Someone has nudged me or, among strangers, the game is about to start without its host. */
export function useNudgeNotice(connection: Connection, state: State): VNode | null {
  const nudged = state.delays.some(({ seat, nudged }) => nudged && seat === state.you);
  const waiting = state.status === "waiting";
  const seconds = useSecondsLeft(waiting ? connection.arrived + (state.ms_left ?? 0) : 0);
  useEffect(() => {
    if (!nudged) return;
    buzz();
    wakeSound();
    sound("nudge");
  }, [nudged]);
  if (!nudged && !seconds) return null;
  const mayPostpone = waiting && state.host && state.seats.includes(null);
  const starts = state.seats.includes(null) ? t().startsWithBots : t().starts;
  return (
    <Notice text={nudged ? t().nudged[state.status] : starts} seconds={seconds}>
      {mayPostpone && (
        <Answer text={t().postpone} onClick={() => connection.send({ type: "postpone" })} />
      )}
    </Notice>
  );
}

/** The waiting room shows its own delay, beside its other buttons. */
export function useDelayNotice(connection: Connection, state: State): VNode | null {
  const step = useNextStep(connection, state);
  const { you, seats, status, view } = state;
  if (status === "waiting" || state.outside) return null;
  if (you === null) {
    const people = seats.filter((sitter) => sitter && !sitter.bot);
    const paused = people.length > 0 && !people.some((sitter) => sitter?.present);
    return paused && status === "playing" ? <Notice text={t().paused} /> : null;
  }
  const letBotPlay = (seat: number) => (
    <Answer text={t().letBotPlay} onClick={() => connection.send({ type: "let_bot_play", seat })} />
  );
  const gone = seats.findIndex((sitter) => sitter?.gone);
  if (gone >= 0) {
    return (
      <Notice key={`gone ${gone}`} text={t().gone(nameAt(state, gone))}>
        <Answer text={t().wait} onClick={() => connection.send({ type: "wait", seat: gone })} />
        {letBotPlay(gone)}
      </Notice>
    );
  }
  const turn = view?.to_act ?? null;
  if (turn !== null && seats[turn]?.waited) {
    return (
      <Notice key={`waited ${turn}`} text={t().waitingFor(nameAt(state, turn))}>
        {letBotPlay(turn)}
      </Notice>
    );
  }
  if (!step) return null;
  const { seat, next, seconds } = step;
  return (
    <Notice key={`${next} ${seat}`} text={t().delay[next](nameAt(state, seat))} seconds={seconds}>
      {next === "nudge" && (
        <Answer text={t().nudge} onClick={() => connection.send({ type: "nudge", seat })} />
      )}
      {next === "go on" && letBotPlay(seat)}
    </Notice>
  );
}
