import type { Said } from "../../shared/generated/wire";
import { isMine } from "./chat";
import { type Phrase, phrases, REACTIONS, t } from "./words";

export const speakerName = ({ name, seat }: Said): string =>
  name || (seat === null ? t().someone : t().guest(seat + 1));

/** Who spoke and what they said. Each keeps its own direction, and both are only ever text. */
export function Line({ line }: { line: Said }) {
  return (
    <>
      <p class="talk-who">
        <bdi>{isMine(line) ? t().you : speakerName(line)}</bdi>
        {line.seat === null && <small>{t().watching}</small>}
      </p>
      <p class="talk-words" dir="auto">
        {line.phrase ? <Worded phrase={line.phrase} /> : line.text}
      </p>
    </>
  );
}

export function Worded({ phrase }: { phrase: Phrase }) {
  if (!REACTIONS.includes(phrase)) return <>{phrases()[phrase]}</>;
  return (
    <svg class="talk-reaction" role="img" aria-label={phrases()[phrase]}>
      <use href={`#reaction-${phrase}`} />
    </svg>
  );
}
