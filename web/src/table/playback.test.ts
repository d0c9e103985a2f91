import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";
import { lastTrickOf, MS, trickOf, tricksTaken } from "./scene";
import type { Dealt } from "./seats";

/** A hand in which seat 0 has taken every trick so far. */
function after(cards: number, deal = 1): Dealt {
  const tricks = Math.floor(cards / 4);
  const plays = Array.from({ length: cards }, (_, at) => [at % 4, `card ${at}`]);
  return {
    ply: cards,
    view: { phase: "play", calls: deal === 1 ? [[0, "7"]] : [], trump: "S", plays },
    board: { deal, tricks: [tricks, 0, 0, 0], winners: Array(tricks).fill(0), winning: 0 },
  } as unknown as Dealt;
}

const onFelt = (playback: Playback) => trickOf(playback.scene.value).plays.length;

function watch(playback: Playback): string[] {
  const seen: string[] = [];
  playback.scene.subscribe(({ state, stage }) => seen.push(`${state.ply} ${stage}`));
  return seen;
}

beforeEach(() => void vi.useFakeTimers());

test("states that arrive together are shown one by one, in order", () => {
  const playback = new Playback(after(1), () => 1);
  const seen = watch(playback);
  for (const cards of [2, 3, 4, 5]) playback.push(after(cards));
  expect(onFelt(playback)).toBe(2);
  vi.runAllTimers();
  expect(seen).toEqual([
    "1 still",
    "2 still",
    "3 still",
    "4 rest",
    "4 sweep",
    "4 still",
    "5 still",
  ]);
});

test("a finished trick rests, and counts once it is swept", () => {
  const playback = new Playback(after(3), () => 1);
  playback.push(after(4));
  vi.advanceTimersByTime(MS.rest - 1);
  expect(onFelt(playback)).toBe(4);
  expect(tricksTaken(playback.scene.value)).toEqual([0, 0, 0, 0]);
  expect(lastTrickOf(playback.scene.value).plays).toEqual([]);
  vi.advanceTimersByTime(1 + MS.sweep);
  expect(onFelt(playback)).toBe(0);
  expect(tricksTaken(playback.scene.value)).toEqual([1, 0, 0, 0]);
  expect(lastTrickOf(playback.scene.value).plays).toHaveLength(4);
});

test("a change of presence does not cut the rest short, but my own move does", () => {
  const playback = new Playback(after(3), () => 1);
  playback.push(after(4));
  playback.push(after(4));
  expect(playback.scene.value.stage).toBe("rest");
  playback.hurry();
  expect(playback.scene.value.stage).toBe("sweep");
});

test("a long backlog is skipped", () => {
  const playback = new Playback(after(1), () => 1);
  for (let cards = 2; cards <= 30; cards++) playback.push(after(cards));
  expect(playback.scene.value.state.ply).toBeGreaterThan(23);
  vi.runAllTimers();
  expect(playback.scene.value.state.ply).toBe(30);
});

test("a new deal is dealt, and one joined after its first call is not", () => {
  const playback = new Playback(after(0), () => 1);
  expect(playback.scene.value.stage).toBe("still");
  playback.push(after(0, 2));
  expect(playback.scene.value.stage).toBe("deal");
});

test("at tempo 0 the latest state shows at once", () => {
  const playback = new Playback(after(3), () => 0);
  playback.push(after(4));
  expect(onFelt(playback)).toBe(0);
  expect(vi.getTimerCount()).toBe(0);
});

test("a guide's pause keeps the trick on the felt until it ends, or a new deal comes", () => {
  const reading = signal(true);
  const playback = new Playback(
    after(3),
    () => 1,
    ({ stage }) => stage === "rest" && reading.value,
  );
  for (const cards of [4, 5]) playback.push(after(cards));
  vi.runAllTimers();
  expect(onFelt(playback)).toBe(4);
  reading.value = false;
  playback.resume();
  vi.runAllTimers();
  expect(onFelt(playback)).toBe(1);

  reading.value = true;
  playback.push(after(8));
  playback.push(after(2, 2));
  expect(onFelt(playback)).toBe(2);
});
