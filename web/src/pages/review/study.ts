/** All that the parts of the review share: the hand, whose it is, and the step being shown. */

import type { PlayedHand, Replay } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { seatName } from "../../shared/ui";
import { placeOf, type Side, sideOf } from "../../table/seats";
import { common } from "../../table/words";
import type { Judging } from "./coach";
import type { Decision } from "./decisions";
import type { Moment } from "./moment";
import type { Place } from "./place";

export type Study = {
  /** Empty for a file. */
  game: string;
  replay: Replay;
  hand: PlayedHand;
  place: Place;
  link: string;
  moment: Moment;
  judging: Judging;
  decisions: Decision[];
  focus: Decision | undefined;
  go: (change: Partial<Place>) => void;
};

type Sitting = Pick<Study, "replay" | "hand">;

export const isMine = ({ replay, hand }: Sitting, seat: number): boolean =>
  hand.sitters[seat] === replay.you;

export const playerAt = ({ replay, hand }: Sitting, seat: number) =>
  replay.players[hand.sitters[seat] ?? -1];

/** Safe to put in a sentence, whatever its script. */
export function nameAt(sitting: Sitting, seat: number): string {
  if (isMine(sitting, seat)) return common().you;
  const seats = sitting.hand.sitters.map((_, each) => playerAt(sitting, each) ?? null);
  return isolated(seatName({ seats }, seat));
}

export const sideAt = ({ place }: Study, seat: number): Side => sideOf({ you: place.seat }, seat);

/** The seat being reviewed is at the bottom. */
export const chairOf = ({ place }: Study, seat: number) => placeOf({ you: place.seat }, seat);
