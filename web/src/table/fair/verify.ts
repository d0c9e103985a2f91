import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof, Result } from "../../shared/generated/wire";
import type { Witness } from "../connection/witness";

export type Fault = "commitment" | "seeds" | "planted" | "dealer" | "deal" | "cards";

export type Check =
  | { verdict: "verified" }
  /** My seed was accepted and left out, or never accepted, or I never saw the commitment. */
  | { verdict: "unseeded"; why: "dropped" | "noSeed" | "notSeen" }
  | { verdict: "failed"; fault: Fault };

export const SUITS = [..."SHDC"];
const DECK = SUITS.flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));
const HEX = /^[0-9a-f]{64}$/;
const NO_SEED = "-";

// Not crypto.subtle, which plain HTTP lacks.
export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const commitTo = ({ label, number, secret }: Omit<Proof, "commitment" | "seeds">) =>
  digest(`tarneeb-deal-1|commit|${label}|${number}|${secret}`);

export function deckOf({ label, number, secret, seeds }: Proof): string[] {
  const key = digest(`tarneeb-deal-1|key|${label}|${number}|${secret}|${seeds.join("|")}`);
  return DECK.map((card) => digest(`${key}|${card}`) + card)
    .sort()
    .map((entry) => entry.slice(-2));
}

/** The cards of a hand written as "AK5.QT2..9876543". */
const cardsOf = (hand: string): string[] =>
  hand.split(".").flatMap((ranks, at) => [...ranks].map((rank) => SUITS[at] + rank));

export type Finished = Pick<Result, "number" | "dealer" | "hands" | "turned"> & { proof: Proof };

/** A practice hand was not shuffled, and has nothing to prove. */
export const isProved = (result: Result): result is Result & Finished => result.proof !== null;

function findFault(seen: Witness, { number, dealer, hands, turned, proof }: Finished) {
  const kept =
    HEX.test(proof.secret) &&
    proof.number === number &&
    commitTo(proof) === proof.commitment &&
    (!seen.commitment || (seen.commitment === proof.commitment && seen.label === proof.label));
  if (!kept) return "commitment";

  // A seed may be missing, since a bot in that seat uses none, but never exchanged.
  const seedStands = (seed: string, seat: number) =>
    seed === NO_SEED || (HEX.test(seed) && (seen.accepted[seat] ?? digest(seed)) === digest(seed));
  if (proof.seeds.length !== 4 || !proof.seeds.every(seedStands)) return "seeds";

  // Whoever adds a seed unseen, knowing the others, chooses the deal.
  const planted = (seed: string, seat: number) =>
    seed !== NO_SEED &&
    (seen.botsAtDeal.includes(seat) || (seen.final !== null && seen.final[seat] !== digest(seed)));
  if (proof.seeds.some(planted)) return "planted";

  if (seen.opening && dealer !== Number.parseInt(proof.commitment.slice(-1), 16) % 4) {
    return "dealer";
  }

  const deck = deckOf(proof);
  const dealt = [0, 1, 2, 3].map((seat) => {
    const start = ((seat - dealer + 3) % 4) * 13;
    return deck.slice(start, start + 13).sort();
  });
  const published = hands.map((hand) => cardsOf(hand).sort());
  if (JSON.stringify(dealt) !== JSON.stringify(published)) return "deal";
  if (turned !== null && turned !== deck.at(-1)) return "deal";

  const asSeen =
    (seen.dealer ?? dealer) === dealer &&
    (seen.turned === null || seen.turned === deck.at(-1)) &&
    seen.cards.every((entry) => dealt[Number(entry[0])]?.includes(entry.slice(1)));
  return asSeen ? null : "cards";
}

/** Holds a finished deal against what this browser saw. Not having seen a thing is no fault. */
export function verify(seen: Witness, deal: Finished): Check {
  const fault = findFault(seen, deal);
  if (fault) return { verdict: "failed", fault };
  if (seen.seeds.some((seed) => deal.proof.seeds.includes(seed))) return { verdict: "verified" };
  const dropped = seen.seeds.some((seed) => seen.accepted.includes(digest(seed)));
  return { verdict: "unseeded", why: dropped ? "dropped" : seen.commitment ? "noSeed" : "notSeen" };
}
