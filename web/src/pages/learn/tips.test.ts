import { expect, test } from "vitest";
import type { Scene } from "../../table/scene";
import { tipFor } from "./tips";

/** Hearts are trump, and `played` ends with the card of the player before me. */
function tip(hand: string, played: string, winning: number | null = null) {
  const cards = played.split(" ").filter(Boolean);
  const plays = cards.map((card, at) => [(at - cards.length + 52) % 4, card]);
  const view = { hand: hand.split(" "), plays, trump: "H" };
  return tipFor({ stage: "sweep", state: { you: 0, view, board: { winning } } } as Scene);
}

test("trumps are to be drawn only while I and someone else hold one", () => {
  expect(tip("HA S2", "")).toBe("draw");
  expect(tip("S3 S2", "")).toBe("lead");
  expect(tip("H9 HT HJ HQ HK S2", "HA H2 H3 H4 H5 H6 H7 H8")).toBe("lead");
});

test("the tip for following depends on whose card is best", () => {
  expect(tip("HA S2", "SK S3", 2)).toBe("followPartner");
  expect(tip("HA S2", "S3 SK", 3)).toBe("follow");
});

test("without the suit led, trumping is offered only with a trump, and not on my partner", () => {
  expect(tip("HA S2", "D3 DK", 3)).toBe("trump");
  expect(tip("HA S2", "DK D3", 2)).toBe("sparePartner");
  expect(tip("C2 S2", "D3 DK", 3)).toBe("discard");
});
