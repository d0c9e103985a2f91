import { bytesToHex } from "@noble/hashes/utils.js";
import type { State } from "../../shared/generated/wire";
import { fieldsOf, load, save } from "../../shared/storage";

/** What this browser saw of one deal before its proof was published. */
export type Witness = {
  table: string;
  number: number;
  /** The first label and commitment shown. */
  label: string;
  commitment: string;
  /** Every seed made here for the deal: two tabs can each make one. */
  seeds: string[];
  /** By seat, the hash of the seed that the server said it had accepted. */
  accepted: (string | null)[];
  /** The same in the very last state before the deal, if this browser saw that state. */
  final: (string | null)[] | null;
  /** The seats that were bots' in the very state that brought the deal, if this browser saw it. */
  botsAtDeal: number[];
  /** Whether the deal is known to be a game's first. */
  opening: boolean;
  dealer: number | null;
  turned: string | null;
  /** Each card seen in my hand or on the table, after its seat: "2SA". */
  cards: string[];
};

const KEY = "deals";
const KEPT = 40;
/** What notes kept by an earlier version lack. */
const UNKNOWN = { final: null, botsAtDeal: [], opening: false };

const isText = (raw: unknown) => typeof raw === "string";
const isHash = (raw: unknown) => raw === null || isText(raw);
const isListOf = (raw: unknown, test: (item: unknown) => boolean) =>
  Array.isArray(raw) && raw.every(test);

function isWitness(raw: unknown): raw is Witness {
  const seen = fieldsOf(raw);
  return (
    [seen.table, seen.label, seen.commitment].every(isText) &&
    typeof seen.number === "number" &&
    isListOf(seen.seeds, (seed) => isText(seed) && /^[0-9a-f]{64}$/.test(seed)) &&
    isListOf(seen.accepted, isHash) &&
    (seen.final === null || isListOf(seen.final, isHash)) &&
    isListOf(seen.botsAtDeal, (seat) => typeof seat === "number") &&
    typeof seen.opening === "boolean" &&
    (seen.dealer === null || typeof seen.dealer === "number") &&
    (seen.turned === null || isText(seen.turned)) &&
    isListOf(seen.cards, (card) => isText(card) && /^[0-3][SHDC][2-9TJQKA]$/.test(card))
  );
}

function loadAll(): Witness[] {
  const raw = load(KEY);
  if (!Array.isArray(raw)) return [];
  return raw.map((seen): unknown => ({ ...UNKNOWN, ...fieldsOf(seen) })).filter(isWitness);
}

/** A deal that this browser never saw has an empty commitment. */
export function witnessOf(table: string, number: number): Witness {
  const found = loadAll().find((seen) => seen.table === table && seen.number === number);
  const blank = { ...UNKNOWN, label: "", commitment: "", dealer: null, turned: null };
  return found ?? { table, number, ...blank, seeds: [], accepted: [], cards: [] };
}

function amend(table: string, number: number, change: (seen: Witness) => Partial<Witness>) {
  const before = witnessOf(table, number);
  const after = { ...before, ...change(before) };
  if (JSON.stringify(after) !== JSON.stringify(before)) {
    const others = loadAll().filter((seen) => seen.table !== table || seen.number !== number);
    save(KEY, [...others, after].slice(-KEPT));
  }
  return after;
}

const botsIn = ({ seats }: State) => seats.flatMap((sitter, seat) => (sitter?.bot ? [seat] : []));
const union = <T>(...lists: T[][]) => [...new Set(lists.flat())];

/** Notes what a state shows of the coming deal and of this one. What was seen first stands. */
export function witness(table: string, state: State, before: State | null = null): void {
  const { next_deal: next, status, view, board } = state;
  amend(table, next.number, (seen) => ({
    label: seen.label || next.label,
    commitment: seen.commitment || next.commitment,
    accepted: next.seeds.map((hash, at) => seen.accepted[at] ?? hash),
    opening: seen.opening || status !== "playing",
  }));
  if (!view || !board) return;
  // Seats pass between people and bots before a deal and after it, so no other state tells.
  if (before?.seq === state.seq - 1 && before.next_deal.number === board.deal) {
    amend(table, board.deal, (seen) => ({
      final: seen.final ?? before.next_deal.seeds,
      botsAtDeal: union(seen.botsAtDeal, botsIn(state)),
    }));
  }
  const held = view.hand.map((card) => `${view.seat}${card}`);
  const played = view.plays.map(([seat, card]) => `${seat}${card}`);
  amend(table, board.deal, (seen) => ({
    dealer: seen.dealer ?? view.dealer,
    turned: seen.turned ?? view.turned,
    cards: union(seen.cards, held, played),
  }));
}

/** This browser's seed for a deal whose commitment it has noted. */
export function seedFor(table: string, number: number): string {
  const known = witnessOf(table, number).seeds[0];
  if (known) return known;
  const seed = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
  amend(table, number, () => ({ seeds: [seed] }));
  return seed;
}
