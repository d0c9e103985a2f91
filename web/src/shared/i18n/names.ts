import { words } from "./language";

const suits = words<Record<string, string>>(
  { S: "spades", H: "hearts", D: "diamonds", C: "clubs", NT: "no-trump" },
  { S: "بستوني", H: "كبّة", D: "ديناري", C: "سباتي", NT: "بدون طرنيب" },
);
const levels = words<Record<string, string>>(
  { easy: "Easy", normal: "Normal", hard: "Hard", expert: "Expert", program: "Guest program" },
  { easy: "مبتدئ", normal: "متوسط", hard: "قوي", expert: "خبير", program: "برنامج ضيف" },
);
const target = words(
  { to: (points: number) => `to ${points}` },
  { to: (points) => `إلى ${points}` },
);

export const suitName = (suit: string): string => suits()[suit] ?? suit;
export const levelName = (level: string): string => levels()[level] ?? level;
export const toTarget = (points: number): string => target().to(points);
