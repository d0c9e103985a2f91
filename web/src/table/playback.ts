/** Shows states in order, each for long enough to be seen, and skips a long backlog. */

import { computed, type Signal, signal } from "@preact/signals";
import { beatsBetween, type Scene } from "./scene";
import type { Dealt } from "./seats";

/** More moves than this behind, and catching up would keep the others waiting. */
const LONGEST_BACKLOG = 6;
const CATCHING_UP = 0.6;

export class Playback {
  readonly scene: Signal<Scene>;
  /** A guide is keeping the table on this scene. */
  readonly paused = computed(() => this.pauses(this.scene.value));
  private coming: Scene[];
  private latest: Dealt;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `tempo` scales every pause; at 0 there are none. */
  constructor(
    first: Dealt,
    private readonly tempo: (state: Dealt) => number,
    private readonly pauses: (scene: Scene) => boolean = () => false,
  ) {
    this.latest = first;
    this.coming = scenes(undefined, first);
    this.scene = signal(still(first));
    this.advance();
  }

  push(state: Dealt): void {
    const restarted =
      (state.practice || this.paused.peek()) && state.board.deal !== this.latest.board.deal;
    if (restarted || state.ply - this.scene.peek().state.ply > LONGEST_BACKLOG) {
      this.jumpTo(state);
      return;
    }
    this.coming.push(...scenes(this.latest, state));
    this.latest = state;
    this.resume();
  }

  resume(): void {
    if (this.timer === undefined) this.advance();
  }

  jumpTo(state: Dealt): void {
    this.latest = state;
    this.coming = [];
    this.stop();
    this.scene.value = still(state);
  }

  /** A player who has already moved does not need to go on looking at the last trick. */
  hurry(): void {
    if (this.scene.peek().stage === "rest") this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private advance(): void {
    this.stop();
    while (!this.paused.peek()) {
      const scene = this.coming.shift();
      if (!scene) return;
      const behind = this.latest.ply - scene.state.ply > 1;
      const ms = scene.ms * this.tempo(scene.state) * (behind ? CATCHING_UP : 1);
      if (ms) this.timer = setTimeout(() => this.advance(), ms);
      this.scene.value = scene;
      if (ms) return;
    }
  }
}

function scenes(before: Dealt | undefined, state: Dealt): Scene[] {
  return beatsBetween(before, state).map((beat) => ({ ...still(state), ...beat }));
}

function still(state: Dealt): Scene {
  return { state, arrived: performance.now(), stage: "still", ms: 0 };
}
