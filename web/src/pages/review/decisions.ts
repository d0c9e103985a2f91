/** One seat's choices in a hand, with what the coach has said of them so far. */

import type { Judgement, PlayedHand, Turn } from "../../shared/generated/wire";
import { trickOf } from "./moment";

/** By index into the hand's actions. */
export type Judgements = Record<number, Judgement>;

/** What a bot played for someone has no `judgement`: it is not theirs to answer for. */
export type Decision = Turn & { at: number; trick: number; judgement?: Judgement };

export function decisionsOf(hand: PlayedHand, seat: number, judged: Judgements): Decision[] {
  return hand.turns
    .map((turn, at) => {
      const judgement = turn.by_bot ? undefined : judged[at];
      return { ...turn, at, trick: trickOf(hand, at), judgement };
    })
    .filter((turn) => turn.seat === seat && turn.choice);
}

export const isFault = ({ judgement }: Decision): boolean =>
  !!judgement && judgement.grade !== "good";

export const pointsLost = (decisions: Decision[]): number =>
  decisions.reduce((sum, { judgement }) => sum + (judgement?.loss ?? 0), 0);

/** The latest decision among the actions that the table shows. */
export const inFocus = (decisions: Decision[], step: number, trick: number) =>
  decisions.filter((decision) => decision.at < step && decision.trick === trick).at(-1);

/** The costliest fault that has a reason beyond figures, or else the costliest of all. */
export function lessonOf(decisions: Decision[]): Decision | undefined {
  const weight = ({ judgement }: Decision) =>
    (judgement?.win_loss ?? 0) + Number(judgement?.reason?.code !== "numbers");
  return decisions.filter(isFault).sort((a, b) => weight(b) - weight(a))[0];
}
