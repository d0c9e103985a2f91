import type { ComponentType } from "preact";
import type { Scene } from "./scene";

/** A teacher at the table, who can point, refuse a move and stop the play. Each may read signals. */
export type Guide = {
  /** Takes the hint's place, in every phase. */
  Panel: ComponentType<{ scene: Scene }>;
  /** The actions or cards to point at. */
  marked?(scene: Scene): string[];
  /** What is kept out of sight for now. */
  hides?(scene: Scene): Record<"pad" | "trump", boolean>;
  /** While true, I can neither answer nor pick a card ahead. */
  holds?(scene: Scene): boolean;
  /** Asked just before a legal action is sent. */
  allows?(action: string, scene: Scene): boolean;
  /** While true of the scene shown, the table stays on it. A new deal cuts through. */
  pauses?(scene: Scene): boolean;
};
