import { identify, noteAccepted, refreshMe } from "../../shared/api/identity";
import type { Incoming, Outgoing, Patch, State } from "../../shared/generated/wire";
import { patched } from "./patch";

const PING_MS = 3000;
/** How long a hello or a ping may go unanswered before the socket counts as dead. */
const ANSWER_MS = 6000;
const RETRY_MS = [250, 500, 1000, 1500, 2500];

type Timer = ReturnType<typeof setTimeout>;

/** A socket that keeps itself open: it says hello, pings, and dials again when it dies. */
export class LiveSocket {
  private socket: WebSocket | null = null;
  private failures = 0;
  private asking: Promise<void> | undefined;
  private retry: Timer | undefined;
  private deadline: Timer | undefined;
  private pinger: Timer | undefined;
  private readonly life = new AbortController();

  constructor(
    private readonly path: string,
    private readonly onMessage: (message: Outgoing) => void,
    private readonly onDrop: () => void,
  ) {
    const { signal } = this.life;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("pageshow", () => this.wake(), { signal });
    addEventListener("offline", () => this.doubt(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    void this.dial();
  }

  send(message: Incoming): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    this.life.abort();
    this.hangUp();
  }

  private async dial(): Promise<void> {
    this.hangUp();
    await this.asking;
    const identity = await identify().catch(() => null);
    if (this.life.signal.aborted || this.socket) return;
    if (!identity) return this.drop();
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.socket = socket;
    this.expectAnswer(2 * ANSWER_MS);
    const { token } = identity;
    let state: State | undefined;
    socket.onopen = () => this.send({ type: "hello", token, waits_outside: true, patches: true });
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => {
      const sent: Outgoing | Patch = JSON.parse(event.data);
      const message = sent.type === "patch" ? patched(state as State, sent) : sent;
      this.stopExpecting();
      this.pingLater();
      if (message.type === "state") {
        state = message;
        this.failures = 0;
        noteAccepted(token);
      }
      if (message.type === "error" && message.code === "unauthorized") {
        // If I was merged into another player, the same token is now theirs.
        this.asking = refreshMe();
        this.drop();
      } else {
        this.onMessage(message);
      }
    };
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.pinger);
    this.stopExpecting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private drop(): void {
    this.hangUp();
    this.onDrop();
    const wait = RETRY_MS[this.failures++] ?? 4000;
    // Spread out, so that a restarted server is not met by everyone at once.
    this.retry = setTimeout(() => void this.dial(), wait * (0.75 + Math.random() / 2));
  }

  /** Any message shows that the line is up, so only a silence needs a ping. */
  private pingLater(): void {
    clearTimeout(this.pinger);
    this.pinger = setTimeout(() => this.ping(), PING_MS);
  }

  private ping(): void {
    if (this.send({ type: "ping" })) this.expectAnswer(ANSWER_MS);
  }

  private wake(): void {
    if (this.socket) this.doubt();
    else void this.dial();
  }

  /** After sleep or a change of network, a socket may look open and lead nowhere. */
  private doubt(): void {
    if (!this.send({ type: "ping" })) return;
    this.stopExpecting();
    this.expectAnswer(ANSWER_MS / 3);
  }

  private expectAnswer(ms: number): void {
    this.deadline ??= setTimeout(() => this.drop(), ms);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
