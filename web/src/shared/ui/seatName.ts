import type { Participant } from "../generated/wire";
import { words } from "../i18n";

const t = words(
  {
    bots: ["Nour", "Samir", "Layla", "Abu Ziad"],
    guest: (number: number) => `Guest ${number}`,
    open: "Open seat",
  },
  {
    bots: ["نور", "سمير", "ليلى", "أبو زياد"],
    guest: (number) => `ضيف ${number}`,
    open: "مقعد شاغر",
  },
);

/** Plain text: show it in a `<bdi>`, or put it into a sentence with `isolated`. */
export function seatName(state: { seats: (Participant | null)[] }, seat: number): string {
  const sitter = state.seats[seat];
  if (!sitter) return t().open;
  return sitter.name || (sitter.bot && t().bots[seat]) || t().guest(seat + 1);
}

/** A guest's program is a bot too, but it comes and goes as a person does. */
export const isOurBot = (sitter?: Participant | null) => !!sitter?.bot && sitter.bot !== "program";
