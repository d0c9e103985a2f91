import { settings } from "./settings";

const BUZZ_MS = 120;

export const canBuzz = (): boolean => "vibrate" in navigator;

/** Browsers allow it only once the player has touched the page. */
export function buzz(): void {
  const allowed = canBuzz() && navigator.userActivation?.hasBeenActive !== false;
  if (allowed && settings.peek().buzz) navigator.vibrate(BUZZ_MS);
}
