import type { ComponentChildren } from "preact";
import { Pip } from "../../shared/cards/Card";
import { bidIn, Call } from "../../shared/cards/calls";
import { indexOf, rankOf, SUITS, suitOf } from "../../shared/cards/deck";
import { cardName } from "../../shared/cards/names";
import { errorText } from "../../shared/i18n";
import { Named } from "../../table/hint/Saying";
import { common } from "../../table/words";
import { SEATS } from "./question";
import type { Answer } from "./useAnswer";
import { t } from "./words";

const RANKS = [..."AKQJT98765432"];

export const seatOptions = () => SEATS.map((value) => ({ value, label: t().seats[value] ?? "" }));

/** A call, a trump or a card. */
export function Action({ action }: { action: string }) {
  return bidIn(action) || action.length > 2 ? <Call call={action} /> : <Named name={action} />;
}

type KeysProps = {
  label: string;
  /** Those that may be tapped. */
  open: (card: string) => boolean;
  chosen?: string[];
  onTap: (card: string) => void;
};

/** The whole pack. Every card keeps its place, whichever may be tapped. */
export function CardKeys({ label, open, chosen, onTap }: KeysProps) {
  return (
    <fieldset class="position-cards" aria-label={label}>
      {SUITS.map((suit) => (
        <div key={suit}>
          {RANKS.map((rank) => suit + rank).map((card) => (
            <button
              key={card}
              type="button"
              data-card={card}
              aria-label={cardName(card)}
              aria-pressed={chosen?.includes(card)}
              disabled={!open(card)}
              onClick={() => onTap(card)}
            >
              <Named name={card} />
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}

/** A hand on one line. */
export function Holding({ cards }: { cards: string[] }) {
  const sorted = [...cards].sort((a, b) => rankOf(b) - rankOf(a));
  return (
    <span class="position-holding" dir="ltr">
      {SUITS.map((suit) => (
        <span key={suit}>
          <Pip suit={suit} />
          {sorted
            .filter((card) => suitOf(card) === suit)
            .map(indexOf)
            .join(" ") || "–"}
        </span>
      ))}
    </span>
  );
}

/** Says why there is no answer, and offers to ask again. Until then it shows its children. */
export function Awaited({
  answer,
  children,
}: {
  answer: Answer<unknown>;
  children?: ComponentChildren;
}) {
  if (!answer.error) return <p role="status">{children}</p>;
  return (
    <p class="position-trouble" role="alert">
      {errorText(answer.error)}{" "}
      {answer.error !== "no_coach" && (
        <button type="button" class="link" onClick={answer.retry}>
          {common().retry}
        </button>
      )}
    </p>
  );
}
