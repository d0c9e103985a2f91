import courts from "virtual:court-art";
import { suitName, words } from "../i18n";
import { settings } from "../settings/settings";
import "./cards.css";
import { indexOf, NO_TRUMP, suitArt, suitOf } from "./deck";

const noTrump = words({ short: "NT" }, { short: "بدون" });

const inked = (suit: string) => ({ "data-suit": suit, "data-four": settings.value.fourColours });

/** A bold index and one large pip. Whoever holds the card gives it its spoken name. */
export function CardFace({ card }: { card: string }) {
  const index = indexOf(card);
  const ten = index === "10";
  return (
    <svg class="card" {...inked(suitOf(card))} viewBox="0 0 100 140" aria-hidden="true">
      <g class="card-picture">
        <Picture card={card} />
      </g>
      <g class="card-index">
        <text x={ten ? 3.5 : 20} y="38" class={ten ? "card-ten" : undefined}>
          {index}
        </text>
        <use href={suitArt(suitOf(card))} x="7" y="49" width="26" height="26" />
      </g>
    </svg>
  );
}

function Picture({ card }: { card: string }) {
  const pip = suitArt(suitOf(card));
  if (courts[card]) return <image href={courts[card]} width="100" height="140" />;
  if (indexOf(card) !== "A") return <use href={pip} x="38" y="77" width="53" height="53" />;
  return (
    <>
      <use class="card-star" href="#star" x="27" y="66" width="68" height="68" />
      <use href={pip} x="43" y="82" width="36" height="36" />
    </>
  );
}

export function CardBack() {
  return (
    <svg class="card" viewBox="0 0 100 140" aria-hidden="true">
      <use href="#card-back" />
    </svg>
  );
}

/** A trump's sign, the size of the text around it. It belongs on card or paper, never on felt. */
export function Pip({ suit }: { suit: string }) {
  if (suit === NO_TRUMP) {
    return (
      <span class="pip-word" role="img" aria-label={suitName(suit)}>
        {noTrump().short}
      </span>
    );
  }
  return (
    <svg class="pip" {...inked(suit)} viewBox="0 0 100 100" role="img" aria-label={suitName(suit)}>
      <use href={suitArt(suit)} />
    </svg>
  );
}

/** Fetches the figures ahead, so that a king never lands on the table faceless. */
export function fetchCourts(): void {
  for (const address of Object.values(courts)) new Image().src = address ?? "";
}
