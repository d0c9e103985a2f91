/** What this browser knows of my puzzles while the server cannot be asked. */

import { fieldsOf, stored } from "../storage";

const FIRST_LEVEL = 1300;

/** `tried` are those tried offline, and `unsent` their first answers that the server lacks. */
type Solving = { level: number; tried: string[]; unsent: Record<string, unknown> };

const [solving, setSolving] = stored("offline-puzzles", (raw): Solving => {
  const { level, tried, unsent } = fieldsOf(raw);
  return {
    level: Number.isInteger(level) ? Number(level) : FIRST_LEVEL,
    tried: Array.isArray(tried) ? tried.map(String) : [],
    unsent: fieldsOf(unsent),
  };
});

export { solving };

export function noteLevel(level: number): void {
  if (level !== solving.peek().level) setSolving({ ...solving.peek(), level });
}

export function noteAnswer(puzzle: string, action: string): void {
  const { level, tried, unsent } = solving.peek();
  if (tried.includes(puzzle)) return;
  setSolving({ level, tried: [...tried, puzzle], unsent: { ...unsent, [puzzle]: action } });
}

export function noteSent(puzzle: string): void {
  const { [puzzle]: _, ...unsent } = solving.peek().unsent;
  setSolving({ ...solving.peek(), unsent });
}
