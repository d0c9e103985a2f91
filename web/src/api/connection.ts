import { batch, signal } from "@preact/signals";
import { errorText } from "../i18n";
import { toast } from "../ui";
import type { Asking, Incoming, Outgoing, Problem, State } from "../wire";
import { followBuild } from "./build";
import { LiveSocket } from "./socket";
import { seedFor, witness } from "./witness";

/** These are sent without a tap, or race the table's own timer: being late is no fault. */
const MAY_BE_LATE = ["seed", "ready", "rematch"];

/** One table, as this browser knows it. */
export class Connection {
  readonly state = signal<State | null>(null);
  /** Whether `state` is live. */
  readonly online = signal(false);
  readonly missing = signal(false);
  readonly asking = signal<Asking["seats"]>([]);

  private readonly listeners = new Set<(message: Outgoing) => void>();
  private readonly socket: LiveSocket;
  private lastSent = "";
  private seeded = "";

  constructor(readonly tableId: string) {
    this.socket = new LiveSocket(
      `/api/v1/tables/${tableId}/socket`,
      (message) => this.receive(message),
      () => this.lose(),
    );
  }

  /** False when there is no connection; the message is then dropped, never queued. */
  send(message: Incoming): boolean {
    this.lastSent = message.type;
    return this.online.peek() && this.socket.send(message);
  }

  /** Calls `listener` with every message from now on, until the result is called. */
  listen(listener: (message: Outgoing) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Gives up my seat. `then` waits for the table, or home would still offer to resume it. */
  leave(then: () => void): void {
    if (!this.send({ type: "leave" })) return;
    const stop = this.listen((message) => {
      const left = message.type === "state" && message.you === null;
      if (left || message.type === "error") stop();
      if (left) then();
    });
  }

  close(): void {
    this.socket.close();
  }

  private receive(message: Outgoing): void {
    if (message.type === "state") {
      if (message.seq < (this.state.peek()?.seq ?? 0)) return;
      this.accept(message);
    }
    if (message.type === "welcome") followBuild(message.build);
    if (message.type === "asking") this.asking.value = message.seats;
    if (message.type === "error") this.refused(message);
    for (const listener of [...this.listeners]) listener(message);
  }

  private accept(state: State): void {
    witness(this.tableId, state, this.state.peek());
    this.seed(state);
    batch(() => {
      this.online.value = true;
      this.state.value = state;
    });
  }

  private seed({ you, next_deal: next }: State): void {
    const due = you !== null && next.seeds[you] === null ? `${next.number} ${you}` : "";
    if (due && due !== this.seeded) {
      this.lastSent = "seed";
      this.socket.send({
        type: "seed",
        deal: next.number,
        seed: seedFor(this.tableId, next.number),
      });
    }
    this.seeded = due;
  }

  private refused({ code }: Problem): void {
    // If it was my seed that could not be stored, the next state asks for it again.
    if (code === "unavailable" || code === "rate_limited") this.seeded = "";
    if (code === "not_found" && !this.online.peek()) {
      this.missing.value = true;
      this.close();
    } else if (code !== "stale" || !MAY_BE_LATE.includes(this.lastSent)) {
      toast(errorText(code));
    }
  }

  private lose(): void {
    this.seeded = "";
    this.online.value = false;
    this.asking.value = [];
  }
}
