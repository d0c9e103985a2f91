import { stored } from "../../shared/storage";

const KEPT = 200;

/** Players' ids, so a new name does not get round it. */
const [muted, setMuted] = stored("muted", (raw): string[] =>
  Array.isArray(raw) ? raw.filter((id) => typeof id === "string") : [],
);

export const isMuted = (player: string): boolean => muted.value.includes(player);

export function mute(player: string, on: boolean): void {
  const others = muted.peek().filter((id) => id !== player);
  setMuted(on ? [...others, player].slice(-KEPT) : others);
}
