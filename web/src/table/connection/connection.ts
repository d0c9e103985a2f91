import { batch, signal } from "@preact/signals";
import type {
  Advice,
  Asking,
  Gallery,
  Incoming,
  MyRequest,
  Outgoing,
  Problem,
  State,
} from "../../shared/generated/wire";
import { errorText } from "../../shared/i18n";
import { drop, fieldsOf, load, save } from "../../shared/storage";
import { toast } from "../../shared/ui";
import { followBuild } from "./build";
import type { OpenTransport, Transport } from "./transport";
import { seedFor, witness } from "./witness";

/** These are sent without a tap, or race the table's own timer: being late is no fault. */
const MAY_BE_LATE = ["seed", "ready", "rematch", "nudge", "postpone"];
/** How long a page that was in line may take to load again. */
const RELOAD_MS = 60_000;
/** After one of these the table will not have me, and dialling again would get the same answer. */
const ENDINGS = ["not_found", "no_watching", "closed", "barred", "forbidden"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Has this browser ask for a seat as soon as it opens that table. */
export const joinLineAt = (table: string): void => void save("in-line", { table, at: Date.now() });

/** One table, as this browser knows it. */
export class Connection {
  readonly state = signal<State | null>(null);
  /** Whether `state` is live. */
  readonly online = signal(false);
  readonly ended = signal<Ending | null>(null);
  readonly gallery = signal<Gallery | null>(null);
  /** The requests for a seat that are mine to answer. */
  readonly asking = signal<Asking["seats"]>([]);
  /** My own request for a seat. Its `ms` counts from `arrived`. */
  readonly request = signal<(MyRequest & { arrived: number }) | null>(null);
  /** When `state` came, on `performance.now()`: its times count from then. */
  arrived = 0;
  /** Whether I have asked to give up my seat. */
  leaving = false;

  private readonly listeners = new Set<(message: Outgoing) => void>();
  private readonly transport: Transport;
  private lastSent = "";
  private seeded = "";
  /** Another node, or a restarted one, may not know my place in line, so each socket asks again. */
  private queued: boolean;
  private readonly rememberLine = () => {
    if (this.queued) joinLineAt(this.tableId);
  };

  constructor(
    readonly tableId: string,
    open: OpenTransport,
  ) {
    const { table, at } = fieldsOf(load("in-line"));
    this.queued = table === tableId && Date.now() - Number(at) < RELOAD_MS;
    if (table === tableId) drop("in-line");
    addEventListener("pagehide", this.rememberLine);
    this.transport = open(
      tableId,
      (message) => this.receive(message),
      () => this.lose(),
    );
  }

  /** False when there is no connection; the message is then dropped, never queued. */
  send(message: Incoming): boolean {
    this.lastSent = message.type;
    if (message.type === "leave") this.leaving = true;
    if (message.type === "queue" && this.online.peek()) this.queued = message.on;
    return this.online.peek() && this.transport.send(message);
  }

  hint(ply: number): Promise<Advice> {
    return this.transport.hint(ply);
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
    removeEventListener("pagehide", this.rememberLine);
    this.transport.close();
  }

  private receive(message: Outgoing): void {
    if (message.type === "state") {
      if (message.seq < (this.state.peek()?.seq ?? 0)) return;
      this.accept(message);
    }
    if (message.type === "welcome") followBuild(message.build);
    if (message.type === "asking") {
      this.asking.value = message.seats;
      this.request.value = message.mine && { ...message.mine, arrived: performance.now() };
    }
    if (message.type === "gallery") {
      this.gallery.value = message;
      this.queued = message.place !== null;
    }
    if (message.type === "error") this.refused(message);
    for (const listener of [...this.listeners]) listener(message);
  }

  private accept(state: State): void {
    if (state.shuffles) {
      witness(this.tableId, state, this.state.peek());
      this.seed(state);
    }
    this.queued &&= state.you === null;
    if (this.queued && !this.online.peek()) this.transport.send({ type: "queue", on: true });
    this.arrived = performance.now();
    batch(() => {
      this.online.value = true;
      this.state.value = state;
    });
  }

  private seed({ you, next_deal: next }: State): void {
    const due = you !== null && next.seeds[you] === null ? `${next.number} ${you}` : "";
    if (due && due !== this.seeded) {
      this.lastSent = "seed";
      this.transport.send({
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
    const ending = ENDINGS.find((known) => known === code);
    // Once I am at the table, what was not found, or is forbidden, is something else.
    if (ending && (!["not_found", "forbidden"].includes(ending) || !this.online.peek())) {
      this.ended.value = ending;
      this.close();
      this.lose();
      return;
    }
    const late = code === "stale" && MAY_BE_LATE.includes(this.lastSent);
    const chatSaysSo = code === "rate_limited" && this.lastSent === "say";
    if (!late && !chatSaysSo) toast(errorText(code));
  }

  private lose(): void {
    this.seeded = "";
    this.online.value = false;
    this.asking.value = [];
    this.request.value = null;
    this.gallery.value = null;
  }
}
