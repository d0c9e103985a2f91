import type { ComponentType } from "preact";
import type { Scene } from "./scene";

/** What a table is a part of, if it is not a game of its own: a lesson, a puzzle, a daily deal. */
export type Frame = {
  /** In the bar, in place of the target. */
  label(): string;
  /** The menu's way out, and its name. */
  back(): string;
  onLeave(): void;
  /** Takes the place of the buttons under the last hand. */
  Ending?: ComponentType<{ scene: Scene }>;
};
