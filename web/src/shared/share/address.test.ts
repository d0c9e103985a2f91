import { expect, test } from "vitest";
import { reachOf } from "./address";

test.each([
  ["http://localhost:8041", "computer"],
  ["http://127.0.0.1:8041", "computer"],
  ["http://[::1]:8041", "computer"],
  ["http://192.168.1.20:8041", "network"],
  ["http://10.0.0.7", "network"],
  ["http://172.31.0.7", "network"],
  ["http://[fd12::1]", "network"],
  ["http://laptop:8041", "network"],
  ["http://laptop.local:8041", "network"],
  ["http://203.0.113.9", "public"],
  ["https://10.cards.example", "public"],
  ["https://tunnel.example", "public"],
])("a link to %s reaches: %s", (origin, reach) => {
  expect(reachOf(`${origin}/t/abc`, { origin: null, reach: "computer" })).toBe(reach);
});

test("the server's word decides for an address that only looks public", () => {
  const origin = "http://203.0.113.9:8041";
  expect(reachOf(`${origin}/t/abc`, { origin, reach: "network" })).toBe("network");
});
