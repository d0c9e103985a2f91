import { words } from "../i18n";
import { scoresBySeat } from "./games";

const t = words(
  { teams: ["Us", "Them"], best: ["Our best", "Their best"], you: "You", partner: "Partner" },
  { teams: ["لنا", "لهم"], best: ["أعلانا", "أعلاهم"], you: "أنت", partner: "شريكك" },
);

type Scored = { preset: string; scores: number[] };
type Standing = { side: "us" | "them"; label: string; score: number };

/** My side's score and the other's. Where each player has their own, it is the pair's better. */
export function bySide(game: Scored, seat: number): Standing[] {
  return (["us", "them"] as const).map((side, away) => ({
    side,
    label: (scoresBySeat(game) ? t().best : t().teams)[away] ?? "",
    score: Math.max(...game.scores.filter((_, at) => at % 2 === (seat + away) % 2)),
  }));
}

/** The same, but with my own score and my partner's apart where we each have one. */
export function standings(game: Scored, seat: number): Standing[] {
  if (!scoresBySeat(game)) return bySide(game, seat);
  const { scores } = game;
  return [
    { side: "us", label: t().you, score: scores[seat] ?? 0 },
    { side: "us", label: t().partner, score: scores[(seat + 2) % 4] ?? 0 },
    ...bySide(game, seat).slice(1),
  ];
}
