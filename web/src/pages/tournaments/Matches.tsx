import { useState } from "preact/hooks";
import { useFetched } from "../../shared/api/useFetched";
import type { CupMatch, CupPage, CupResult, CupRound } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { reviewLink } from "../../shared/reviewLinks";
import { Trouble } from "../../shared/tabs/panels";
import { Icon, Sheet, Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { saveCsv } from "./csv";
import { type Cup, cupOf, pairName, rounded } from "./cup";
import { ResultSheet } from "./ResultSheet";
import { t } from "./words";

const told = ({ scores, how }: CupResult) =>
  scores
    ? scores.map((score) => `\u2066${digits(score).replace("-", "−")}\u2069`).join(" : ")
    : t().how[how];

/** `plain` leaves out the links and buttons. */
export function Matches({ cup, round, plain }: { cup: Cup; round: CupRound; plain?: boolean }) {
  // With its round, as the next one may begin while the sheet is open.
  const [typing, type] = useState<{ round: number; match: CupMatch } | null>(null);
  const matches = round.matches.filter(({ pairs }) => pairs.some((pair) => pair !== null));
  return (
    <>
      <ol class="cup-matches">
        {matches.map((match) => (
          <li key={match.number} data-mine={cup.pair !== null && match.pairs.includes(cup.pair)}>
            <small>
              {[
                match.result?.how !== "bye" && t().table(match.number),
                match.result
                  ? t().how[match.result.how] || (!match.result.scores && t().played)
                  : cup.status === "playing" && t().underWay,
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
            <Sides cup={cup} match={match} />
            {match.replaced.length > 0 && (
              <small class="cup-corrected">{t().corrected(match.replaced.map(told))}</small>
            )}
            {!plain && (
              <div class="cup-ways">
                {match.watch && <Way href={`/t/${match.watch}`} icon="eye" label={t().watch} />}
                {match.review && (
                  <Way href={reviewLink(match.review)} icon="graph" label={t().review} />
                )}
                {match.pad && (
                  <Way href={`/pad/${match.pad}`} icon="score-pad" label={t().openPad} />
                )}
                {cup.organiser && !match.pairs.includes(null) && (
                  <button
                    type="button"
                    class="icon-button"
                    aria-label={t().typeResult}
                    onClick={() => type({ round: round.number, match })}
                  >
                    <Icon name="edit" />
                  </button>
                )}
              </div>
            )}
          </li>
        ))}
      </ol>
      {typing && <ResultSheet cup={cup} {...typing} onClose={() => type(null)} />}
    </>
  );
}

export function Sides({
  cup,
  match: { pairs, result, wins, points },
}: {
  cup: Cup;
  match: CupMatch;
}) {
  return (
    <>
      {pairs.map(
        (pair, side) =>
          pair !== null && (
            <p key={side} class="cup-side" data-won={wins?.[side] === 1}>
              <span>{pairName(cup, pair)}</span>
              {wins?.[side] === 1 && <span class="visually-hidden">{t().won}</span>}
              {result?.scores && <Signed value={result.scores[side] ?? 0} plus={false} />}
              {result?.scores && cup.terms.duplicate && (
                <small>
                  (<Signed value={rounded((side ? -1 : 1) * (points ?? 0))} />)
                </small>
              )}
            </p>
          ),
      )}
    </>
  );
}

function Way({ href, icon, label }: { href: string; icon: string; label: string }) {
  return (
    <Link class="icon-button" href={href} label={label}>
      <Icon name={icon} />
    </Link>
  );
}

export function AllRounds({ cup: latest, onClose }: { cup: Cup; onClose: () => void }) {
  const fetched = useFetched<CupPage>(`/app/tournaments/${latest.id}?whole=true`);
  const both = () => [latest, fetched].map(({ again }) => again());
  const cup = fetched.value && cupOf(fetched.value, both);
  return (
    <Sheet title={t().allRounds} onClose={onClose} shape="tall">
      <div class="fields">
        <Trouble of={fetched} />
        {cup && (
          <div class="panel-buttons">
            <button type="button" class="button" onClick={() => saveCsv(cup, ",")}>
              <Icon name="download" />
              {t().csv}
            </button>
            <button type="button" class="button" onClick={() => saveCsv(cup, ";")}>
              {t().semicolons}
            </button>
          </div>
        )}
        {cup &&
          [...cup.rounds].reverse().map((round) => (
            <section key={round.number}>
              <h3>{t().round(round.number)}</h3>
              <Matches cup={cup} round={round} />
            </section>
          ))}
      </div>
    </Sheet>
  );
}
