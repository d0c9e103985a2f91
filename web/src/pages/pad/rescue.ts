import { enqueue, forgetPad, type Kept, newId } from "../../shared/pads/kept";
import { gamesOf, setUp } from "./games";

/** Copies the games whose edits a pad will not take, as they stand here, to a new pad. */
export function rescue(old: Kept): string {
  const pad = newId();
  const games = gamesOf(old);
  const stuck = games.filter(({ id }) =>
    old.waiting.some((edit) => "game" in edit && edit.game === id),
  );
  for (const game of stuck.length ? stuck : games.slice(-1)) {
    enqueue(pad, setUp(newId(), game.id, game));
    for (const { id, written } of game.hands) {
      enqueue(pad, { type: "write", id: newId(), game: game.id, hand: id, written });
    }
  }
  forgetPad(old.id);
  return pad;
}
