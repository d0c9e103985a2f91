/** Saying that a seated person is me, in another browser. */

import { codeOf } from "../../shared/api/http";
import { me, rename } from "../../shared/api/identity";
import type { State } from "../../shared/generated/wire";
import { errorText } from "../../shared/i18n";
import { toast } from "../../shared/ui";
import type { Connection } from "../connection/connection";

/** Strangers cannot vouch for one another. Before a game, I may have sat down a second time. */
export function claimableSeats(state: State): number[] {
  const { you, seats, status, practice, barred } = state;
  if (state.public || practice || barred || (you !== null && status !== "waiting")) return [];
  return seats.flatMap((sitter, seat) => (sitter && !sitter.bot && seat !== you ? [seat] : []));
}

/** Someone with no name takes that of the seat they asked for, once it is theirs. */
export function inheritName(connection: Connection): () => void {
  let asked: { seat: number; name: string } | null = null;
  return connection.listen((message) => {
    const state = connection.state.peek();
    if (asked && state?.you === asked.seat) {
      if (asked.name && !me.peek()?.name) {
        rename(asked.name).catch((error) => toast(errorText(codeOf(error))));
      }
      asked = null;
    }
    if (message.type !== "asking") return;
    const seat = message.mine?.stage === "refused" ? undefined : message.mine?.seat;
    asked = seat === undefined ? null : { seat, name: state?.seats[seat]?.name ?? "" };
  });
}
