/** The ways to a review and back. Other pages import this file alone, so it stays small. */

import { fieldsOf, load, save } from "./storage";

/** `hand` is its row on the score sheet, from 1. What is left out, the review chooses. */
type Place = { hand?: number | string; seat?: number | null; step?: number };

/** With an empty `game`, the review of the record file last opened. */
export function reviewLink(game: string, place: Place = {}): string {
  const given = Object.entries(place).filter(([, value]) => value !== undefined && value !== null);
  const query = given.map(([name, value]) => `${name}=${value}`).join("&");
  return `/review${game && `/${game}`}${query && `?${query}`}`;
}

export function notePractice(table: string, review: string): void {
  save("practice", { table, review });
}

/** The page that this practice table was opened from, or else "My games". */
export function reviewBehind(practiceTable: string): string {
  const { table, review } = fieldsOf(load("practice"));
  const known = table === practiceTable && typeof review === "string";
  return known && /^\/(review|position|puzzles)/.test(review) ? review : "/games";
}
