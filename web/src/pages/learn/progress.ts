/** Which lessons this browser has finished, and how far it has come in the others. */

import { fieldsOf, stored } from "../../shared/storage";
import type { Lesson } from "./course";

export type Place = {
  position: number;
  /** Null until the position has a table. */
  table: string | null;
  /** One past the last step while the hand is played on. */
  step: number;
  /** Once the step is rightly answered, the ply from which the table shows what came of it. */
  shownAt: number | null;
};

const [kept, keep] = stored("lessons", fieldsOf);

const keptOf = (lesson: Lesson) => fieldsOf(kept.value[lesson.name]);
const isCount = (raw: unknown): raw is number => Number.isInteger(raw) && Number(raw) >= 0;

export function startOf(position: number): Place {
  return { position, table: null, step: 0, shownAt: null };
}

export const isDone = (lesson: Lesson) => keptOf(lesson).done === true;

export function isBegun(lesson: Lesson): boolean {
  const { position, step } = placeIn(lesson);
  return position + step > 0;
}

/** The first unfinished lesson after `last`, going round to those that were skipped. */
export function nextLesson(course: Lesson[], last?: Lesson): Lesson | undefined {
  const from = last ? course.indexOf(last) + 1 : 0;
  return [...course.slice(from), ...course].find((lesson) => !isDone(lesson));
}

/** A whole hand goes on where it was left. A short position is clearer from its start. */
export function placeIn(lesson: Lesson): Place {
  const { position, table, step, shownAt } = fieldsOf(keptOf(lesson).place);
  if (!isCount(position)) return startOf(0);
  const steps = lesson.positions[position];
  if (!steps) return startOf(0);
  const known = typeof table === "string" && /^[\w-]+$/.test(table);
  if (!lesson.plays_on || !known || !isCount(step) || step > steps.length) return startOf(position);
  return { position, table, step, shownAt: isCount(shownAt) ? shownAt : null };
}

export function notePlace(lesson: Lesson, place: Place): void {
  keep({ ...kept.peek(), [lesson.name]: { done: isDone(lesson), place } });
}

export function noteDone(lesson: Lesson): void {
  keep({ ...kept.peek(), [lesson.name]: { done: true } });
}
