import { Pip } from "../../shared/cards/Card";
import { bidIn, Call } from "../../shared/cards/calls";
import { indexOf, NO_TRUMP, suitOf } from "../../shared/cards/deck";
import { cardName, rankName } from "../../shared/cards/names";
import type { Text } from "../../shared/generated/wire";
import { digits, language, suitName } from "../../shared/i18n";
import "./Saying.css";

/** In the coach's words, `[SK]` is a card, `[S]` a trump and `[8S]` a bid. */
const MARKER = /\[([SHDC][2-9TJQKA]?|\d*(?:[SHDC]|NT))\]/;

/** The coach's words, with their cards and suits drawn. It belongs on paper. */
export function Saying({ text }: { text: Text }) {
  const parts = text[language.value].split(MARKER);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 ? <Named key={at} name={part} inWords={language.value === "ar"} /> : digits(part),
      )}
    </>
  );
}

/** A card, a trump or a bid within a line of text. Arabic speakers do not say K, Q or J. */
export function Named({ name, inWords }: { name: string; inWords?: boolean }) {
  if (name === NO_TRUMP) return <b>{suitName(name)}</b>;
  if (bidIn(name))
    return (
      <b>
        <Call call={name} />
      </b>
    );
  if (name.length === 1) return <Pip suit={name} />;
  return (
    <span
      class="named-card"
      data-suit={suitOf(name)}
      data-words={inWords}
      role="img"
      aria-label={cardName(name)}
    >
      {inWords ? rankName(name) : indexOf(name)}
      <Pip suit={suitOf(name)} />
    </span>
  );
}
