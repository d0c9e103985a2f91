import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { me } from "../../shared/api/identity";
import type { Outgoing, Said, Say } from "../../shared/generated/wire";
import { errorText } from "../../shared/i18n";
import { toast } from "../../shared/ui";
import type { Connection } from "../connection/connection";
import { isMuted } from "./muted";

const KEPT = 100;
const BUBBLE_MS = 5000;

export const isMine = (line: Said): boolean => line.by === me.value?.id;

/** What has been said at one table, and how much of it I have seen. */
export class Chat {
  private readonly heard = signal<Said[]>([]);
  private readonly unseen = signal<string[]>([]);
  private readonly recent = signal<string[]>([]);
  private unanswered: Say | null = null;

  readonly lines = computed(() => this.heard.value.filter((line) => !isMuted(line.by)));
  /** The last line of everyone else who has spoken, muted or not. */
  readonly speakers = computed(() => {
    const others = this.heard.value.filter((line) => !isMine(line));
    return [...new Map(others.map((line) => [line.by, line])).values()];
  });
  readonly unread = computed(() => this.among(this.unseen.value).length);
  /** What was said in the last few seconds. */
  readonly fresh = computed(() => this.among(this.recent.value));
  /** Bots do not chat. */
  readonly company = computed(() => {
    const state = this.connection.state.value;
    if (!state || state.practice) return false;
    const people = state.seats.some((sitter, seat) => !sitter?.bot && seat !== state.you);
    return people || state.public || this.speakers.value.length > 0;
  });

  readonly drawer = signal(false);
  /** Whether the screen is wide enough to show the chat all the time. */
  readonly docked = signal(false);
  readonly draft = signal("");
  readonly tooFast = signal(false);

  constructor(readonly connection: Connection) {}

  hear(message: Outgoing): void {
    if (message.type === "said") this.add(message);
    if (message.type === "error" && this.unanswered) {
      this.tooFast.value = message.code === "rate_limited";
    }
    // Refused, or perhaps lost with the socket: the words go back into the field.
    if (message.type === "error" || message.type === "welcome") {
      this.draft.value ||= this.unanswered?.text ?? "";
      this.unanswered = null;
    }
  }

  say(words: Omit<Say, "type">): void {
    if (words.phrase && words.phrase === this.unanswered?.phrase) return; // A double tap.
    const message: Say = { type: "say", ...words };
    if (!this.connection.send(message)) {
      toast(errorText("offline"));
      return;
    }
    this.unanswered = message;
    this.tooFast.value = false;
    if (words.text) this.draft.value = "";
  }

  markRead(): void {
    if (this.unseen.peek().length) this.unseen.value = [];
  }

  private add(line: Said): void {
    if (this.heard.peek().some(({ id }) => id === line.id)) return;
    this.heard.value = [...this.heard.peek(), line].slice(-KEPT);
    if (line.old) return;
    this.recent.value = [...this.recent.peek(), line.id];
    setTimeout(() => {
      this.recent.value = this.recent.peek().filter((id) => id !== line.id);
    }, BUBBLE_MS);
    if (!isMine(line)) {
      this.unseen.value = [...this.unseen.peek(), line.id].slice(-KEPT);
    } else if (this.unanswered) {
      // A phrase is one tap, and then back to the game.
      if (this.unanswered.phrase && !this.draft.peek()) this.drawer.value = false;
      this.unanswered = null;
    }
  }

  private among(ids: string[]): Said[] {
    return this.lines.value.filter((line) => ids.includes(line.id));
  }
}

export const ChatContext = createContext<Chat | null>(null);

/** Null where nobody can be talked to: alone with bots, or at a lesson's table. */
export function useChat(): Chat | null {
  const chat = useContext(ChatContext);
  return chat?.company.value ? chat : null;
}
