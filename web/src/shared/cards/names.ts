import { suitName, words } from "../i18n";
import { indexOf, suitOf } from "./deck";

const t = words(
  {
    ranks: { A: "Ace", K: "King", Q: "Queen", J: "Jack" } as Record<string, string>,
    card: (rank: string, suit: string) => `${rank} of ${suit}`,
  },
  {
    ranks: { A: "أص", K: "شايب", Q: "بنت", J: "شب" },
    card: (rank, suit) => `${rank} ${suit}`,
  },
);

export const rankName = (card: string): string => t().ranks[indexOf(card)] ?? indexOf(card);

export function cardName(card: string): string {
  return t().card(rankName(card), suitName(suitOf(card)));
}
