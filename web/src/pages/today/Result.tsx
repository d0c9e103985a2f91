import { useFetched } from "../../shared/api/useFetched";
import { Contract } from "../../shared/cards/calls";
import type { DealResult, Outcome } from "../../shared/generated/wire";
import { reviewLink } from "../../shared/reviewLinks";
import { scoresBySeat, usualRules } from "../../shared/rules";
import { Panel, Panels, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { Icon, Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { type Place, pageOf, routeOf } from "./places";
import { t } from "./words";

export function Result({ day, game, number }: Required<Place>) {
  const fetched = useFetched<DealResult>(routeOf({ day, game, number }));
  const result = fetched.value;
  const alone = scoresBySeat(usualRules(game));
  return (
    <TabPage tab="today" class="today-page" title={t().deal(number)} back={pageOf({ day, game })}>
      <Panels busy={!result && !fetched.error}>
        <Trouble of={fetched} />
        {result && (
          <Panel>
            <p class="deal-gain">
              <b data-sign={Math.sign(result.gain)}>
                <Signed value={result.gain} />
              </b>
              {t().verdicts[Math.sign(result.gain) + 1]}
              {!result.ranked && <small>{t().late}</small>}
            </p>
            <ol class="ranking">
              <Line who={t().you} outcome={result.mine} alone={alone} mine />
              <Line who={t().expertInSeat} outcome={result.expert} alone={alone} />
            </ol>
            <small>{t().leadMeans}</small>
            <div class="panel-buttons">
              <Link class="button" href={reviewLink(result.game, { hand: 1, seat: 0 })}>
                <Icon name="graph" />
                {t().review}
              </Link>
              <Link
                class="button brass"
                href={pageOf({ day, game, number: result.next ?? undefined })}
              >
                {result.next ? t().play(result.next) : t().standings}
              </Link>
            </div>
          </Panel>
        )}
        {result && (
          <Panel title={t().others} aside={result.players > 0 && t().players(result.players)}>
            {result.players > Number(result.ranked) ? (
              <ol class="ranking">
                {result.others.map(({ outcome, players }) => (
                  <Line
                    key={JSON.stringify(outcome)}
                    who={players ? t().players(players) : t().you}
                    outcome={outcome}
                    alone={alone}
                    mine={JSON.stringify(outcome) === JSON.stringify(result.mine)}
                  />
                ))}
              </ol>
            ) : (
              <small>{t().noOthers}</small>
            )}
          </Panel>
        )}
      </Panels>
    </TabPage>
  );
}

type LineProps = { who: string; outcome: Outcome; alone: boolean; mine?: boolean };

function Line({ who, outcome: { bidder, bid, trump, stake, took, lead }, alone, mine }: LineProps) {
  return (
    <li class="deal-outcome" data-mine={mine}>
      <span>
        {who}
        <small>
          {bidder === null ? (
            t().thrownIn
          ) : (
            <>
              {alone ? t().bid : t().bidBy[bidder]}{" "}
              <Contract bid={bid} trump={trump ?? ""} stake={stake} />
              {t().took(took)}
            </>
          )}
        </small>
      </span>
      <b>
        <Signed value={lead} />
      </b>
    </li>
  );
}
