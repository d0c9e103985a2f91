/** A team's score or, where each player has their own, its better one. */
export function standing(scores: number[], team: number): number {
  return Math.max(...scores.filter((_, side) => side % 2 === team % 2));
}
