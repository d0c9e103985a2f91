/** What a puzzle asks of the server or, with no connection, of the engine. */

import { me, requestAsMe } from "../../shared/api/identity";
import { readAsMe } from "../../shared/api/useFetched";
import type { Marked, Posed } from "../../shared/generated/wire";
import { askEngine, openHere, serverOr } from "../../shared/offline/local";
import { noteAnswer, noteLevel, solving } from "../../shared/offline/puzzles";
import { sendWhatWaits } from "../../shared/offline/sending";

export const pose = (puzzle: string): Promise<Posed> =>
  serverOr<Posed>(
    () => readAsMe(`/app/puzzles/${puzzle}`),
    () => askEngine({ type: "pose", puzzle, name: me.peek()?.name ?? "" }),
  );

export const mark = (puzzle: string, action: string): Promise<Marked> =>
  serverOr(
    async () => {
      if (puzzle in solving.peek().unsent) await sendWhatWaits(); // The first answer counts.
      const marked = await requestAsMe<Marked>("POST", `/app/puzzles/${puzzle}`, { action });
      noteLevel(marked.level);
      return marked;
    },
    async () => {
      const { level } = solving.peek();
      const marked = await askEngine<Marked>({ type: "mark", puzzle, action, level });
      noteAnswer(puzzle, action);
      return marked;
    },
  );

/** Opens a table at the puzzle, and gives its id. */
export const practise = (puzzle: string): Promise<string> =>
  serverOr(
    async () => (await requestAsMe<{ id: string }>("POST", `/app/puzzles/${puzzle}/practice`)).id,
    () => openHere({ type: "open_puzzle", puzzle }),
  );
