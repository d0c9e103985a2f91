import { signal } from "@preact/signals";
import { codeOf, request } from "../../shared/api/http";
import { me, requestAsMe } from "../../shared/api/identity";
import type { MatchTicket, SearchStatus, StillSearching } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";

const ASK_EVERY_MS = 1000;
/** Asking again will not help with these. */
const FINAL: ErrorCode[] = ["barred", "unauthorized"];

export type Entry = { preset: string; with_friend: boolean } | { pair: string };
/** "replaced": I have entered again, in another tab or on another device. */
export type Outcome = { table: string } | { ended: ErrorCode | "replaced" };

export const enter = (entry: Entry) => requestAsMe<MatchTicket>("POST", "/app/match", entry);

/** My place in quick match, which is kept by asking about it as often as the server says. */
export class Search {
  readonly wait = signal<StillSearching | null>(null);
  readonly fault = signal<ErrorCode | null>(null);
  readonly wantsBots = signal(false);

  private readonly url: string;
  private readonly token = me.peek()?.token;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private over = false;

  constructor(
    readonly ticket: MatchTicket,
    private readonly done: (outcome: Outcome) => void,
  ) {
    this.url = `/app/match/${ticket.ticket}`;
    addEventListener("pagehide", this.stepAway);
    void this.ask();
  }

  acceptBots(): void {
    this.wantsBots.value = true;
    if (this.timer) void this.ask();
  }

  /** Gives the table, if it was too late. Unheard, it lapses in a few seconds all the same. */
  async cancel(): Promise<string | null> {
    if (this.over) return null;
    this.stop();
    type Late = { table: string | null };
    const late = request<Late>("POST", `${this.url}/cancel`, undefined, this.token);
    return (await late.catch(() => null))?.table ?? null;
  }

  private async ask(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      const body = { bots: this.wantsBots.peek() };
      const answer = await request<SearchStatus>("POST", this.url, body, this.token);
      if (answer.status === "matched") return this.finish({ table: answer.table });
      if (answer.status === "ended") return this.finish({ ended: "replaced" });
      this.wait.value = answer;
      this.fault.value = null;
      if (!answer.offer_bots) this.wantsBots.value = false;
    } catch (error) {
      if (FINAL.includes(codeOf(error))) return this.finish({ ended: codeOf(error) });
      this.fault.value = codeOf(error);
    }
    if (!this.over)
      this.timer = setTimeout(() => this.ask(), this.wait.peek()?.again_ms ?? ASK_EVERY_MS);
  }

  private finish(outcome: Outcome): void {
    if (this.over) return;
    this.stop();
    this.done(outcome);
  }

  private stop(): void {
    this.over = true;
    clearTimeout(this.timer);
    removeEventListener("pagehide", this.stepAway);
  }

  /** `keepalive` lets the request outlive the page. */
  private readonly stepAway = () => {
    const headers = { Authorization: `Bearer ${this.token}` };
    fetch(`${this.url}/away`, { method: "POST", headers, keepalive: true }).catch(() => {});
  };
}
