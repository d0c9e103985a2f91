/** My answers to the table: sent at once, shown at once, and taken back if they are refused. */

import { batch, computed, effect, signal } from "@preact/signals";
import { rankOf } from "../shared/cards/deck";
import type { Incoming } from "../shared/generated/wire";
import { settings } from "../shared/settings";
import { NOTICE_MS } from "../shared/ui/taps";
import type { Connection } from "./connection/connection";
import type { Guide } from "./guide";
import type { Playback } from "./playback";
import { trickOf } from "./scene";
import { tempoOf } from "./tempo";

/** Long enough to see the card that I am answering, before mine goes by itself. */
const BY_ITSELF_MS = 380;

type Try = { ply: number; card: string | null };

export class Moves {
  /** The card that I chose ahead of my turn, or with the first of two taps. */
  readonly picked = signal<string | null>(null);
  /** The table takes no taps just after an answer. */
  readonly settling = signal(false);
  private readonly sent = signal<Try | null>(null);
  private readonly tried = signal<Try | null>(null);
  /** A refused card is never sent again unasked: that could go on for ever. */
  private refusedAt: number | undefined;
  private settled: ReturnType<typeof setTimeout> | undefined;

  /** The card that I have played and the table has not yet confirmed. */
  readonly inFlight = computed(() => this.thisTurn(this.sent.value));
  /** A card that I tried and may not play. */
  readonly denied = computed(() => this.thisTurn(this.tried.value));

  /** What I may do now. Nothing, while the page is still showing an earlier move. */
  readonly legal = computed(() => {
    const { ply, view } = this.state;
    const current = ply === this.connection.state.value?.ply && ply !== this.sent.value?.ply;
    return current && this.playsOwnCards ? view.legal : [];
  });

  constructor(
    private readonly connection: Connection,
    private readonly playback: Playback,
    private readonly guide?: Guide,
  ) {}

  private get state() {
    return this.playback.scene.value.state;
  }

  private get playsOwnCards(): boolean {
    const { you, seats, board } = this.state;
    const held = this.playback.paused.value || this.guide?.holds?.(this.playback.scene.value);
    return you !== null && !seats[you]?.minded && board.claimed !== you && !held;
  }

  private get inThisTrick(): boolean {
    const { plays } = trickOf(this.playback.scene.value);
    return !!this.inFlight.value || plays.some(([seat]) => seat === this.state.you);
  }

  /** A learner plays every card. */
  get canClaim(): boolean {
    const { board, view } = this.state;
    return !this.guide && this.legal.value.length > 0 && board.can_claim && view.hand.length > 1;
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const deal = computed(() => this.state.board.deal);
    const stops = [
      effect(() => this.playByItself()),
      deal.subscribe(() => this.forget()),
      this.connection.online.subscribe((online) => online && this.forget()),
      this.connection.listen(({ type }) => {
        const ply = this.sent.value?.ply;
        if (type === "error" && ply === this.connection.state.value?.ply) this.forget(ply);
      }),
      () => clearTimeout(this.settled),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A flick needs no second tap. */
  choose(card: string, flicked = false): void {
    const legal = this.legal.value;
    const { ply, view } = this.state;
    if (this.settling.value || view.phase !== "play" || !this.playsOwnCards) return;
    // A card is picked ahead only for the trick on the table, never for one that is yet to be led.
    if (!legal.length && this.inThisTrick) return;
    const again = this.picked.value === card;
    this.tried.value = legal.length && !legal.includes(card) ? { ply, card } : null;
    if (!legal.length) this.picked.value = again && !flicked ? null : card;
    else if (!legal.includes(card)) this.picked.value = null;
    else if (again || flicked || !settings.value.twoTap) this.act(card);
    else this.picked.value = card;
  }

  answer(action: string): void {
    if (!this.settling.value && this.legal.value.includes(action)) this.act(action);
  }

  claim(): void {
    const { ply } = this.state;
    if (this.legal.value.length && this.tell({ type: "claim", ply })) {
      this.sent.value = { ply, card: null };
    }
  }

  /** Sends what a button asks for. */
  tell(message: Incoming): boolean {
    return !this.settling.value && this.send(message);
  }

  private act(action: string): void {
    const { ply, view } = this.state;
    if (this.guide?.allows?.(action, this.playback.scene.value) === false) {
      this.picked.value = null;
      return;
    }
    batch(() => {
      if (!this.send({ type: "act", ply, action })) return;
      this.sent.value = { ply, card: view.phase === "play" ? action : null };
      this.picked.value = this.tried.value = null;
      this.playback.hurry();
    });
  }

  private send(message: Incoming): boolean {
    if (!this.connection.send(message)) return false;
    clearTimeout(this.settled);
    // An instant table has no pauses of any kind.
    this.settling.value = this.state.pace !== "instant";
    this.settled = setTimeout(() => {
      this.settling.value = false;
    }, NOTICE_MS);
    return true;
  }

  private thisTurn(attempt: Try | null): string | null {
    return attempt?.ply === this.state.ply ? attempt.card : null;
  }

  private forget(refusedAt?: number): void {
    this.refusedAt = refusedAt;
    batch(() => {
      this.sent.value = this.picked.value = this.tried.value = null;
    });
  }

  private playByItself(): (() => void) | undefined {
    const { state, stage } = this.playback.scene.value;
    const legal = this.legal.value;
    const picked = this.picked.value;
    if (picked && !this.playsOwnCards) this.picked.value = null;
    if (state.view.phase !== "play" || !legal.length) return undefined;
    if (picked && !legal.includes(picked)) {
      this.tried.value = { ply: state.ply, card: picked };
      this.picked.value = null;
      return undefined;
    }
    const card = this.automatic(legal, picked);
    const waits = stage === "rest" || !this.connection.online.value || this.refusedAt === state.ply;
    if (!card || waits) return undefined;
    const timer = setTimeout(() => this.act(card), BY_ITSELF_MS * tempoOf(state));
    return () => clearTimeout(timer);
  }

  private automatic(legal: string[], picked: string | null): string | undefined {
    const { autoPlay, twoTap } = settings.value;
    if (this.state.board.claimed !== null) {
      return legal.reduce((low, card) => (rankOf(card) < rankOf(low) ? card : low));
    }
    if (picked && !twoTap) return picked;
    return autoPlay && !this.guide && legal.length === 1 ? legal[0] : undefined;
  }
}
