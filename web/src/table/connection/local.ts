/** A table that is played in this browser. As on the server, a change is stored before it is shown. */

import { codeOf, Refusal } from "../../shared/api/http";
import { me } from "../../shared/api/identity";
import { thisBuild } from "../../shared/api/reach";
import type {
  Advice,
  Decide,
  Incoming,
  Outgoing,
  Problem,
  Shown,
} from "../../shared/generated/wire";
import { askEngine } from "../../shared/offline/local";
import { discard, read, type SavedTable, write } from "../../shared/offline/saved";
import { sendWhatWaits } from "../../shared/offline/sending";
import { storedBuild } from "../../shared/offline/store";
import type { Transport } from "./transport";

type Events = SavedTable["log"][0]["events"];
type Log = Pick<SavedTable, "first" | "log">;

const RETRY_MS = 3000;
/** All that one person among bots has to say. */
const COMMANDS = ["act", "claim", "configure", "leave", "ready", "rematch", "seed", "start"];

const lengthOf = (table?: Log) => table && table.first + table.log.length;

export class LocalTable implements Transport {
  private table: Log | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly life = new AbortController();
  private readonly tabs: BroadcastChannel;

  constructor(
    private readonly id: string,
    private readonly onMessage: (message: Outgoing) => void,
    private readonly onDrop: () => void,
  ) {
    const catchUp = () => this.inTurn(() => this.catchUp());
    this.tabs = new BroadcastChannel(id);
    this.tabs.onmessage = catchUp;
    document.addEventListener("visibilitychange", catchUp, this.life);
    catchUp();
  }

  send(message: Incoming): boolean {
    if (!COMMANDS.includes(message.type)) return false;
    const command = message as Decide["command"];
    this.inTurn(() => this.change((table) => askEngine({ type: "decide", ...table, command })));
    return true;
  }

  hint(ply: number): Promise<Advice> {
    const advice = this.turn.then(async () => {
      await this.change((table) => askEngine({ type: "note_hint", ...table, ply }));
      if (!this.table) throw new Refusal("stale");
      return askEngine<Advice>({ type: "advise", ...this.table });
    });
    this.turn = advice.catch(() => {});
    return advice;
  }

  close(): void {
    this.life.abort();
    clearTimeout(this.timer);
    // A move that was already sent is still stored, and the other tabs are told of it.
    void this.turn.then(() => this.tabs.close());
  }

  /** One thing at a time, in the order asked. */
  private inTurn(work: () => Promise<void>): void {
    if (!this.life.signal.aborted) this.turn = this.turn.then(work).catch((why) => this.fail(why));
  }

  private tell(message: Outgoing): void {
    if (!this.life.signal.aborted) this.onMessage(message);
  }

  private fail(error: unknown): void {
    const code = codeOf(error);
    if (code === "no_engine" || code === "unavailable" || code === "not_found") {
      this.table = undefined;
      this.onDrop();
    }
    if (code === "no_engine" || code === "unavailable") this.after(RETRY_MS, () => this.catchUp());
    else this.tell({ type: "error", code: code as Problem["code"], message: "", fault: null });
  }

  private after(ms: number, work: () => Promise<void>): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.inTurn(work), ms);
  }

  private async catchUp(): Promise<void> {
    const saved = await read("table", this.id);
    if (!saved || (!this.table && (await storedBuild()) !== thisBuild())) {
      throw new Refusal("not_found");
    }
    if (lengthOf(saved) === lengthOf(this.table)) return;
    const table = { first: saved.first, log: saved.log };
    this.show(table, await this.look(table));
  }

  private look(table: Log): Promise<Shown> {
    return askEngine({ type: "show", ...table, name: me.peek()?.name ?? "" });
  }

  /** If another tab has been quicker, it decides again on what that tab stored. */
  private async change(decide: (table: Log) => Promise<Events>): Promise<void> {
    while (this.table && !(await this.store(this.table, await decide(this.table)))) {
      const stale = this.table;
      await this.catchUp();
      if (this.table === stale) return;
    }
  }

  private async store(before: Log, events: Events): Promise<boolean> {
    if (!events.length) return true;
    const change = { at: Date.now() / 1000, events };
    // Each game begins with a snapshot, so all that came before can go.
    const table =
      events[0]?.type === "opened"
        ? { first: lengthOf(before) as number, log: [change] }
        : { first: before.first, log: [...before.log, change] };
    const shown = await this.look(table);
    const { game, status, you, view, rules } = shown.state;
    const ends = shown.record && game && events.some(({ type }) => type === "acted");
    if (ends)
      await write("game", game, { record: shown.record as string, at: table.log[0]?.at ?? 0 });
    const scores = shown.state.sheet.at(-1)?.totals ?? view?.scores ?? [];
    const { preset, target } = rules;
    const playing = game && status === "playing" && you !== null;
    const resume = playing ? { id: this.id, status, you, scores, preset, target } : null;
    const unchanged = (stored?: Log) => lengthOf(stored) === lengthOf(before);
    if (!(await write("table", this.id, { ...table, resume }, unchanged))) return false;
    if (you === null) await discard("table", this.id);
    this.tabs.postMessage(null);
    this.show(table, shown);
    if (ends) void sendWhatWaits();
    return true;
  }

  private show(table: Log, { state, pause }: Shown): void {
    this.table = table;
    clearTimeout(this.timer);
    this.tell(state);
    if (pause === null) return;
    // The bot thinks during the pause, so that a slow phone keeps the same pace.
    const due = performance.now() + 1000 * pause;
    this.inTurn(async () => {
      if (this.table !== table) return;
      const events = await askEngine<Events>({ type: "go_on", ...table });
      this.after(due - performance.now(), async () => {
        if (this.table === table && !(await this.store(table, events))) await this.catchUp();
      });
    });
  }
}
