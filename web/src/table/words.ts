import type { State } from "../shared/generated/wire";
import { isolated, words } from "../shared/i18n";
import { seatName } from "../shared/ui";
import { pairOn, type Side } from "./seats";

/** The words that every part of the table shares. */
export const common = words(
  {
    us: "Us",
    them: "Them",
    you: "You",
    yourTurn: "Your turn",
    trump: "Trump",
    dealer: "Dealer",
    of: "of",
    scoreSheet: "Score sheet",
    home: "Home",
    retry: "Try again",
    pair: (one: string, other: string) => `${one} and ${other}`,
  },
  {
    us: "لنا",
    them: "لهم",
    you: "أنت",
    yourTurn: "دورك",
    trump: "طرنيب",
    dealer: "الموزّع",
    of: "من",
    scoreSheet: "ورقة النتائج",
    home: "الرئيسية",
    retry: "حاول من جديد",
    pair: (one, other) => `${one} و${other}`,
  },
);

/** Safe to put in a sentence, whatever its script. */
export const nameOf = (state: State, seat: number): string => isolated(seatName(state, seat));

export const nameOrYou = (state: State, seat: number): string =>
  seat === state.you ? common().you : nameOf(state, seat);

export function pairName(state: State, side: Side): string {
  const [one, other] = pairOn(state, side);
  return common().pair(nameOrYou(state, one), nameOrYou(state, other));
}
