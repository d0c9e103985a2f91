import { describe, expect, test } from "vitest";
import type { Proof } from "../../shared/generated/wire";
import type { Witness } from "../connection/witness";
import { commitTo, deckOf, digest, type Finished, SUITS, verify } from "./verify";

const [MINE, THEIRS, OTHER] = ["1".repeat(64), "2".repeat(64), "f".repeat(64)];
const PROOF: Proof = {
  label: "t1",
  number: 1,
  commitment: "28631171c6527c42a6f8efea8c3a7c16c3f8c7676983f0e1985dd4e9f1fb3e2b",
  secret: "0".repeat(64),
  seeds: [MINE, THEIRS, "3".repeat(64), "4".repeat(64)],
};

/** A deal that agrees with its own proof, however that proof came about. */
function dealt(changes: Partial<Proof> = {}, dealer = 3): Finished {
  const proof = { ...PROOF, ...changes };
  proof.commitment = changes.commitment ?? commitTo(proof);
  const deck = deckOf(proof);
  const hands: string[] = [];
  for (const block of [0, 1, 2, 3]) {
    const cards = deck.slice(13 * block, 13 * block + 13);
    const ranks = (suit: string) => cards.flatMap((card) => (card[0] === suit ? card[1] : []));
    hands[(dealer + 1 + block) % 4] = SUITS.map((suit) => ranks(suit).join("")).join(".");
  }
  return { number: 1, dealer, hands, turned: deck.at(-1) ?? null, proof };
}

const NOTHING: Witness = {
  table: "id",
  number: 1,
  label: "",
  commitment: "",
  seeds: [],
  accepted: [],
  final: null,
  botsAtDeal: [],
  opening: false,
  dealer: null,
  turned: null,
  cards: [],
};
const PROMISED = { ...NOTHING, label: "t1", commitment: PROOF.commitment, seeds: [MINE] };
const SEEN = { ...PROMISED, accepted: PROOF.seeds.map(digest), dealer: 3, cards: ["0DK", "3HT"] };

test("the published example gives its commitment and its deck", () => {
  expect(commitTo(PROOF)).toBe(PROOF.commitment);
  expect(deckOf(PROOF).join(" ")).toMatch(/^DK C4 HQ S2 DA .* SA HK H5 HT$/);
});

describe("an honest deal", () => {
  test.each([0, 1, 2, 3])("by dealer %i is verified", (dealer) => {
    const seen = { ...SEEN, dealer, turned: "HT", cards: [`${(dealer + 1) % 4}DK`, `${dealer}HT`] };
    expect(verify(seen, dealt({}, dealer))).toEqual({ verdict: "verified" });
  });

  test("is verified when another tab's seed was the one taken", () => {
    expect(verify({ ...SEEN, seeds: [OTHER, MINE] }, dealt())).toEqual({ verdict: "verified" });
  });

  test("is verified when a player left and a bot took the seat", () => {
    const deal = dealt({ seeds: PROOF.seeds.with(1, "-") });
    expect(verify({ ...SEEN, cards: [] }, deal)).toEqual({ verdict: "verified" });
  });

  test("says so when my seed was left out", () => {
    const deal = dealt({ seeds: PROOF.seeds.with(0, "-") });
    expect(verify(PROMISED, deal)).toEqual({ verdict: "unseeded", why: "noSeed" });
    const accepted = { ...SEEN, cards: [] };
    expect(verify(accepted, deal)).toEqual({ verdict: "unseeded", why: "dropped" });
  });

  test("is verified with a bot, every hash shown, and the commitment's dealer", () => {
    const final = [digest(MINE), null, ...SEEN.accepted.slice(2)];
    const seen = { ...PROMISED, accepted: final, final, botsAtDeal: [1], opening: true };
    const deal = dealt({ seeds: PROOF.seeds.with(1, "-") }, 0xb % 4);
    expect(verify(seen, deal)).toEqual({ verdict: "verified" });
  });

  test("claims no more than it knows when the browser saw nothing", () => {
    expect(verify(NOTHING, dealt())).toEqual({ verdict: "unseeded", why: "notSeen" });
  });
});

const honest = dealt();

test.each<[string, Witness, Finished, string]>([
  ["another secret", NOTHING, dealt({ secret: OTHER, commitment: PROOF.commitment }), "commitment"],
  ["another secret and commitment", SEEN, dealt({ secret: OTHER }), "commitment"],
  ["another label", SEEN, dealt({ label: "t2" }), "commitment"],
  ["another deal's proof", NOTHING, dealt({ number: 2 }), "commitment"],
  ["a secret of the wrong form", NOTHING, dealt({ secret: "0|0" }), "commitment"],
  ["an accepted seed exchanged", SEEN, dealt({ seeds: PROOF.seeds.with(1, OTHER) }), "seeds"],
  ["a fifth seed", PROMISED, dealt({ seeds: [...PROOF.seeds, OTHER] }), "seeds"],
  ["a seed of the wrong form", PROMISED, dealt({ seeds: PROOF.seeds.with(1, "x") }), "seeds"],
  ["a seed in a bot's seat", { ...PROMISED, botsAtDeal: [1] }, honest, "planted"],
  ["a bot's seed whose hash was shown", { ...SEEN, botsAtDeal: [1] }, honest, "planted"],
  [
    "a seed never shown",
    { ...PROMISED, final: [digest(MINE), null, null, null] },
    honest,
    "planted",
  ],
  ["another first dealer", { ...PROMISED, opening: true }, dealt({}, 0), "dealer"],
  ["hands exchanged", NOTHING, { ...honest, hands: honest.hands.toReversed() }, "deal"],
  ["a hand missing", NOTHING, { ...honest, hands: honest.hands.slice(0, 3) }, "deal"],
  ["another turned card", NOTHING, { ...honest, turned: "H5" }, "deal"],
  ["a card of mine that was not dealt to me", { ...SEEN, cards: ["0SA"] }, honest, "cards"],
  ["a card played by the wrong seat", { ...SEEN, cards: ["0DK", "2HT"] }, honest, "cards"],
  ["a turned card that was not the last", { ...SEEN, turned: "H5" }, honest, "cards"],
  ["a dealer changed afterwards", { ...SEEN, cards: [] }, dealt({}, 0), "cards"],
])("%s fails", (_, seen, deal, fault) => {
  expect(verify(seen, deal)).toEqual({ verdict: "failed", fault });
});
