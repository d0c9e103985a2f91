import { suitOf } from "../../shared/cards/deck";
import { type Scene, trickOf } from "../../table/scene";
import { sideOf } from "../../table/seats";

export type Tip =
  "draw" | "lead" | "followPartner" | "follow" | "sparePartner" | "trump" | "discard";

/** The rule of thumb for the card that a learner is about to play, in the first hand. */
export function tipFor(scene: Scene): Tip {
  const { state } = scene;
  const { hand, plays, trump } = state.view;
  const trumps = (cards: string[]) => cards.filter((card) => suitOf(card) === trump).length;
  const trick = trickOf({ ...scene, stage: "still" });
  const led = trick.plays[0]?.[1];
  if (!led) {
    const out = 13 - trumps(hand) - trumps(plays.map(([, card]) => card));
    return out && trumps(hand) ? "draw" : "lead";
  }
  const ours = trick.best !== null && sideOf(state, trick.best) === "us";
  if (hand.some((card) => suitOf(card) === suitOf(led))) return ours ? "followPartner" : "follow";
  if (!trumps(hand)) return "discard";
  return ours ? "sparePartner" : "trump";
}
