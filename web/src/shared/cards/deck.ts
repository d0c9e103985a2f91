/** Cards as the server writes them: the suit, then the rank, as in "SA" and "HT". */

const RANKS = "23456789TJQKA";
const SUIT_ART: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const SUITS = ["S", "H", "C", "D"];

export const NO_TRUMP = "NT";

export const suitOf = (card: string): string => card.charAt(0);
export const rankOf = (card: string): number => RANKS.indexOf(card.charAt(1));
export const indexOf = (card: string): string => card.charAt(1).replace("T", "10");
export const isRed = (suit: string): boolean => suit === "H" || suit === "D";
export const suitArt = (suit: string): string => `#suit-${SUIT_ART[suit]}`;
