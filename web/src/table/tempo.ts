import { settings } from "../shared/settings";
import type { Dealt } from "./seats";

const TEMPO = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const AFTER_A_CLAIM = 0.3;

/** What the page's pauses are multiplied by. Slower than the table, it would fall behind. */
export function tempoOf(state: Dealt): number {
  const tempo = Math.min(TEMPO[state.pace], TEMPO[settings.value.speed]);
  return state.board.claimed === null ? tempo : tempo * AFTER_A_CLAIM;
}
