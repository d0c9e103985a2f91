import { beforeEach, expect, test } from "vitest";
import type { State } from "../../shared/generated/wire";
import { save } from "../../shared/storage";
import { seedFor, witness, witnessOf } from "./witness";

function state(next: Partial<State["next_deal"]>, rest: object = {}): State {
  const next_deal = { label: "t1", number: 2, commitment: "first", seeds: [null, null], ...next };
  return { seats: [], view: null, board: null, next_deal, ...rest } as unknown as State;
}

beforeEach(() => save("deals", null));

test("the first commitment and the first accepted seeds stand", () => {
  witness("a", state({ seeds: ["one", null] }));
  witness("a", state({ commitment: "second", label: "t2", seeds: ["changed", "two"] }));
  const first = { label: "t1", commitment: "first", accepted: ["one", "two"] };
  expect(witnessOf("a", 2)).toMatchObject(first);
});

test("my hand and every card played are noted under their seats", () => {
  const during = (hand: string[], plays: unknown[]) =>
    state({}, { board: { deal: 1 }, view: { seat: 1, dealer: 0, turned: null, hand, plays } });
  witness("a", during(["SA", "H2"], []));
  witness("a", during(["SA"], [[2, "HK"]]));
  expect(witnessOf("a", 1)).toMatchObject({ dealer: 0, cards: ["1SA", "1H2", "2HK"] });
});

const seatsWith = (...bots: number[]) =>
  [0, 1, 2, 3].map((seat) => ({ bot: bots.includes(seat) ? "easy" : null }));
const waiting = state({ seeds: ["one", null] }, { seq: 5, status: "waiting", seats: seatsWith(3) });
const playing = (seq: number, ...bots: number[]) => {
  const view = { seat: 0, dealer: 0, turned: null, hand: [], plays: [] };
  const rest = { seq, status: "playing", seats: seatsWith(...bots), board: { deal: 2 }, view };
  return state({ number: 3 }, rest);
};

test("the bots and hashes at the deal are noted, and someone who then leaves is no bot in it", () => {
  witness("a", waiting);
  witness("a", playing(6, 3), waiting);
  witness("a", playing(7, 1, 3), playing(6, 3));
  expect(witnessOf("a", 2)).toMatchObject({ botsAtDeal: [3], final: ["one", null], opening: true });
  expect(witnessOf("a", 3)).toMatchObject({ botsAtDeal: [], final: null, opening: false });
});

test("after missed states nothing is assumed of who sat where at a first deal", () => {
  witness("a", waiting);
  witness("a", playing(9, 3), waiting);
  expect(witnessOf("a", 2)).toMatchObject({ botsAtDeal: [], final: null });
});

test("notes from an earlier version are still read", () => {
  witness("a", waiting);
  const { botsAtDeal, final, opening, ...earlier } = witnessOf("a", 2);
  // Its list of bots also held any that a person then replaced.
  save("deals", [{ ...earlier, bots: [1] }]);
  expect(witnessOf("a", 2)).toMatchObject({ commitment: "first", opening: false, botsAtDeal: [] });
});

test("each deal at each table has one seed of its own", () => {
  const seeds = [seedFor("a", 1), seedFor("a", 2), seedFor("b", 1)];
  expect(new Set(seeds).size).toBe(3);
  expect(seeds[0]).toMatch(/^[0-9a-f]{64}$/);
  expect(seedFor("a", 1)).toBe(seeds[0]);
});

test("damaged notes are dropped, and never make a deal look false", () => {
  witness("a", state({}));
  save("deals", [7, null, { ...witnessOf("a", 2), cards: ["junk"] }]);
  expect(witnessOf("a", 2)).toMatchObject({ commitment: "", cards: [] });
});

test("old deals make room for new ones", () => {
  for (let number = 1; number <= 100; number++) witness("a", state({ number }));
  expect([1, 100].map((number) => witnessOf("a", number).commitment)).toEqual(["", "first"]);
});
