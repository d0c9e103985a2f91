import { Pip } from "../../shared/cards/Card";
import { indexOf, suitOf } from "../../shared/cards/deck";
import { cardName } from "../../shared/cards/names";
import type { Text } from "../../shared/generated/wire";
import { digits, language } from "../../shared/i18n";
import "./Saying.css";

/** In the coach's words, `[SK]` is a card and `[S]` a suit. */
const MARKER = /\[([SHDC][2-9TJQKA]?)\]/;

/** The coach's words, with their cards and suits drawn. It belongs on paper. */
export function Saying({ text }: { text: Text }) {
  const parts = text[language.value].split(MARKER);
  return <>{parts.map((part, at) => (at % 2 ? <Named key={at} name={part} /> : digits(part)))}</>;
}

/** A card or a suit within a line of text. */
export function Named({ name }: { name: string }) {
  if (name.length === 1) return <Pip suit={name} />;
  return (
    <span class="named-card" data-suit={suitOf(name)} role="img" aria-label={cardName(name)}>
      {indexOf(name)}
      <Pip suit={suitOf(name)} />
    </span>
  );
}
