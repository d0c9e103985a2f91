import type { Patch, State } from "../../shared/generated/wire";

/** The state that follows. `server/live/showing.py` makes the patches. */
export function patched(old: State, { state, view, board, lines, own }: Patch): State {
  const held = own && { hand: own.hand, legal: own.legal };
  return {
    ...old,
    ...state,
    view: old.view && { ...old.view, ...view, ...held },
    board: old.board && { ...old.board, ...board, ...(own && { can_claim: own.can_claim }) },
    sheet: lines ? [...old.sheet, ...lines] : old.sheet,
  };
}
