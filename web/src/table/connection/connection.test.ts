import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setMe } from "../../shared/api/identity";
import type { Incoming } from "../../shared/generated/wire";
import { toast } from "../../shared/ui";
import { Connection } from "./connection";
import { toTable } from "./open";

vi.mock("../../shared/ui", () => ({ toast: vi.fn() }));

let sockets: FakeSocket[];
let page: EventTarget;
let connection: Connection;

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  sent: Incoming[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  constructor() {
    sockets.push(this);
    setTimeout(() => this.onopen?.());
  }
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => {};
}

const latest = () => sockets.at(-1) as FakeSocket;
const hear = (message: object) => latest().onmessage?.({ data: JSON.stringify(message) });
const seedsSent = () => latest().sent.filter((message) => message.type === "seed");
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function state(seq: number, you: number | null = null, number = 1) {
  const next_deal = { label: "t", number, commitment: "c", seeds: [null, null, null, null] };
  return { type: "state", seq, you, seats: [], next_deal, shuffles: true };
}

beforeEach(async () => {
  vi.useFakeTimers();
  vi.mocked(toast).mockClear();
  sockets = [];
  page = new EventTarget();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://table.test" });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  setMe({ id: "me", token: "token", name: "" });
  connection = new Connection("id", toTable);
  await pass(1);
});

afterEach(() => connection.close());

test("it says hello first, and sends nothing else before the first state", () => {
  expect(connection.send({ type: "start" })).toBe(false);
  hear(state(1));
  expect(connection.send({ type: "start" })).toBe(true);
  expect(latest().sent).toEqual([
    { type: "hello", token: "token", waits_outside: true, patches: true },
    { type: "start" },
  ]);
});

test("an older state is ignored, and one of the same age is taken", () => {
  hear(state(5));
  hear(state(4, 1));
  expect(connection.state.value).toMatchObject({ seq: 5, you: null });
  hear(state(5, 2));
  expect(connection.state.value).toMatchObject({ seq: 5, you: 2 });
});

test("a socket that answers its pings is kept", async () => {
  hear(state(1));
  for (let round = 0; round < 20; round++) {
    await pass(3000);
    expect(latest().sent.pop()).toEqual({ type: "ping" });
    hear({ type: "pong" });
  }
  expect([sockets.length, connection.online.value]).toEqual([1, true]);
});

test("a silent socket is replaced within ten seconds", async () => {
  hear(state(1));
  await pass(10_000);
  expect([sockets.length, connection.online.value]).toEqual([2, false]);
  hear(state(1));
  expect(connection.online.value).toBe(true);
});

test.each(["online", "visibilitychange"])(
  "after %s a dead socket is found sooner",
  async (event) => {
    hear(state(1));
    page.dispatchEvent(new Event(event));
    await pass(2500);
    expect(sockets).toHaveLength(2);
  },
);

test("coming back online dials at once, and only once", async () => {
  latest().onclose?.();
  page.dispatchEvent(new Event("online"));
  page.dispatchEvent(new Event("visibilitychange"));
  await pass(1);
  expect(sockets).toHaveLength(2);
  await pass(1000);
  expect(sockets).toHaveLength(2);
});

test("a seated player sends one seed a deal, and the same one again after a drop", async () => {
  hear(state(1));
  expect(seedsSent()).toEqual([]);
  for (const seq of [2, 3]) hear(state(seq, 0));
  hear(state(4, 0, 2));
  const [first, second, ...more] = seedsSent();
  expect([first?.deal, second?.deal, more]).toEqual([1, 2, []]);
  expect(second?.seed).not.toBe(first?.seed);
  latest().onclose?.();
  await pass(500);
  hear(state(4, 0, 2));
  expect(seedsSent()).toEqual([second]);
});

test("a late seed is not mentioned, and a late move is", () => {
  hear(state(1, 0));
  hear({ type: "error", code: "stale" });
  expect(toast).not.toHaveBeenCalled();
  connection.send({ type: "act", ply: 0, action: "pass" });
  hear({ type: "error", code: "stale" });
  expect(toast).toHaveBeenCalledOnce();
});

test.each(["not_found", "no_watching", "closed", "barred"])(
  "after %s the table is not dialled again",
  async (code) => {
    hear({ type: "error", code });
    latest().onclose?.();
    page.dispatchEvent(new Event("online"));
    await pass(60_000);
    expect([sockets.length, connection.ended.value]).toEqual([1, code]);
  },
);

test("a table that is given its deals gets no seed", () => {
  hear({ ...state(1, 0), shuffles: false });
  expect(seedsSent()).toEqual([]);
});

test("a spectator in line joins it again after a drop, until they are seated", async () => {
  const asksAgain = async (you: number | null) => {
    latest().onclose?.();
    await pass(500);
    hear(state(2, you));
    return latest().sent.some((message) => message.type === "queue");
  };
  hear(state(1));
  connection.send({ type: "queue", on: true });
  expect([await asksAgain(null), await asksAgain(1), await asksAgain(null)]).toEqual([
    true,
    false,
    false,
  ]);
});
