/** Takes a learner through the steps of one position: which answers pass, and when the table waits. */

import { batch, type Signal, signal } from "@preact/signals";
import type { Step } from "../../shared/generated/wire";
import type { Scene } from "../../table/scene";
import { isMove, type Lesson } from "./course";
import type { Place } from "./progress";

/** After this many wrong answers, the right ones are pointed at. */
const TRIES_UNAIDED = 2;

export class Tutor {
  readonly place: Signal<Place>;
  /** This step's wrong answers, the latest last. */
  readonly misses = signal<string[]>([]);
  /** What a hint suggests while the hand is played on. */
  readonly suggested = signal<string | null>(null);

  constructor(
    readonly lesson: Lesson,
    place: Place,
    private readonly finished: () => void,
  ) {
    this.place = signal(place);
  }

  /** None while the hand is played on. */
  get step(): Step | undefined {
    return this.steps[this.place.value.step];
  }

  private get steps(): Step[] {
    return this.lesson.positions[this.place.value.position] ?? [];
  }

  /** How much of the lesson is behind, from 0 to 1. Playing on counts as all of its steps again. */
  progress(scene: Scene): number {
    const { positions, plays_on } = this.lesson;
    const { position, step } = this.place.value;
    const earlier = positions.slice(0, position).flat().length;
    const taught = (earlier + step + Number(this.answered(scene))) / positions.flat().length;
    return plays_on ? (taught + scene.state.view.plays.length / 52) / 2 : taught;
  }

  answered({ state }: Scene): boolean {
    const { shownAt } = this.place.value;
    return shownAt !== null && state.ply >= shownAt;
  }

  /** Whether the table should take the learner's moves. */
  wantsMove(scene: Scene): boolean {
    return !this.step || (isMove(this.step) && !this.answered(scene));
  }

  /** The table has been played on elsewhere, as in another tab, so this step's move is gone. */
  isLost(scene: Scene): boolean {
    const { legal, phase } = scene.state.view;
    if (!this.step || !this.wantsMove(scene)) return false;
    const possible = this.step.right.some((action) => legal.includes(action));
    return !possible && (legal.length > 0 || phase === "over");
  }

  marked(scene: Scene): string[] {
    if (!this.step) return this.suggested.value ? [this.suggested.value] : [];
    if (this.answered(scene)) return [];
    return this.misses.value.length >= TRIES_UNAIDED ? this.step.right : this.step.marks;
  }

  /** Takes a move or a choice, and says whether it was right. */
  answer(given: string, { state }: Scene): boolean {
    const { step } = this;
    if (!step) return true;
    if (!step.right.includes(given)) {
      this.misses.value = [...this.misses.value, given];
      return false;
    }
    // A card is spoken of once its trick is whole.
    const plies = state.view.phase === "play" ? 4 - (state.view.plays.length % 4) : 1;
    this.change({ shownAt: isMove(step) ? state.ply + plies : 0 });
    return true;
  }

  next(): void {
    const step = this.place.value.step + 1;
    if (step < this.steps.length + Number(this.lesson.plays_on)) {
      this.change({ step, shownAt: null });
    } else this.finished();
  }

  private change(changes: Partial<Place>): void {
    batch(() => {
      this.place.value = { ...this.place.value, ...changes };
      this.misses.value = [];
    });
  }
}
