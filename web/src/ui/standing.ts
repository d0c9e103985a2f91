import { words } from "../i18n";

const t = words(
  { teams: ["Us", "Them"], best: ["Our best", "Their best"], you: "You", partner: "Partner" },
  { teams: ["لنا", "لهم"], best: ["أعلانا", "أعلاهم"], you: "أنت", partner: "شريكك" },
);

type Standing = { side: "us" | "them"; label: string; score: number };

/** My side's score and the other's. Where each player has their own, it is the pair's better. */
export function bySide(scores: number[], seat: number): Standing[] {
  return (["us", "them"] as const).map((side, away) => ({
    side,
    label: (scores.length === 2 ? t().teams : t().best)[away] ?? "",
    score: Math.max(...scores.filter((_, at) => at % 2 === (seat + away) % 2)),
  }));
}

/** The same, but with my own score and my partner's apart where we each have one. */
export function standings(scores: number[], seat: number): Standing[] {
  if (scores.length === 2) return bySide(scores, seat);
  return [
    { side: "us", label: t().you, score: scores[seat] ?? 0 },
    { side: "us", label: t().partner, score: scores[(seat + 2) % 4] ?? 0 },
    ...bySide(scores, seat).slice(1),
  ];
}
