import type { Cup } from "./cup";
import { Sides } from "./Matches";
import { t } from "./words";

/** A column for each round. Those to come are empty. */
export function Bracket({ cup }: { cup: Cup }) {
  const all = cup.terms.rounds;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows scroll only what has the focus.
    <div class="cup-bracket" tabIndex={0}>
      {Array.from({ length: all }, (_, round) => (
        <section key={round}>
          <h3>{round === all - 1 ? t().final : t().round(round + 1)}</h3>
          {Array.from({ length: 2 ** (all - round - 1) }, (_, at) => {
            const match = cup.rounds[round]?.matches[at];
            return <div key={at}>{match && <Sides cup={cup} match={match} />}</div>;
          })}
        </section>
      ))}
    </div>
  );
}
