import { stored } from "../storage";

/** When the day ends on which I last played a daily deal, by this device's clock. */
const [playedUntil, setPlayedUntil] = stored("daily", (raw) => Number(raw) || 0);

export const dealsWait = (): boolean => Date.now() > playedUntil.value;

export function notePlayedToday(secondsLeft: number): void {
  if (dealsWait()) setPlayedUntil(Date.now() + 1000 * secondsLeft);
}
