import { fieldsOf, oneOf, stored } from "../storage";

export const SPEEDS = ["slow", "normal", "fast"] as const;

export type Settings = {
  speed: (typeof SPEEDS)[number];
  muted: boolean;
  /** My only legal card is played for me. */
  autoPlay: boolean;
  ascending: boolean;
  twoTap: boolean;
  fourColours: boolean;
  largeCards: boolean;
  arabicDigits: boolean;
  /** The phone vibrates when my turn comes. */
  buzz: boolean;
};

const [settings, setSettings] = stored("settings", (raw): Settings => {
  const kept = fieldsOf(raw);
  return {
    speed: oneOf(kept.speed, SPEEDS, "normal"),
    muted: kept.muted === true,
    autoPlay: kept.autoPlay !== false,
    ascending: kept.ascending === true,
    twoTap: kept.twoTap === true,
    fourColours: kept.fourColours === true,
    largeCards: kept.largeCards === true,
    arabicDigits: kept.arabicDigits === true,
    buzz: kept.buzz === true,
  };
});

export { settings };

export function change(partial: Partial<Settings>): void {
  setSettings({ ...settings.peek(), ...partial });
}
