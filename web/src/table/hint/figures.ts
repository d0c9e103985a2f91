import type { Option } from "../../shared/generated/wire";
import { t } from "./words";

/** Why the coach's choice, which comes first, is not the one with the highest figures. */
export function whyNotFirst([first, ...others]: Option[]): string {
  if (!first) return "";
  const shown = (chance: number) => Math.round(1000 * chance);
  if (others.some(({ win_chance }) => shown(win_chance) > shown(first.win_chance))) return t().tied;
  return others.some(({ points }) => points > first.points + 0.1) ? t().byChance : "";
}
