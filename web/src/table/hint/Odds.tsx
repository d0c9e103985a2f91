import { Pip } from "../../shared/cards/Card";
import { NO_TRUMP } from "../../shared/cards/deck";
import type { Bidding } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { columnsOf } from "./levels";
import { Named } from "./Saying";
import { t } from "./words";

const span = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);

/** The chance of making each bid, and the tricks that my own hand counts. */
export function Odds({ bidding, suggested }: { bidding: Bidding; suggested?: string }) {
  const noTrump = bidding.trump === NO_TRUMP;
  const counted: [string, number][] = [
    [t().topCards, bidding.top_cards],
    [noTrump ? t().suitLength : t().trumpLength, bidding.trump_length],
  ];
  if (!noTrump) counted.push([t().ruffs, bidding.ruffs]);
  // Where bids name their trump, the chances are of one trump's bids.
  const trump = Object.keys(bidding.by_trump).length > 0 && <Pip suit={bidding.trump} />;
  return (
    <>
      <div class="hint-odds">
        <p>{t().chance}</p>
        <dl>
          {columnsOf(bidding.levels).map(({ from, to, least, most }) => (
            <div
              key={from}
              data-suggested={from <= Number(suggested) && Number(suggested) <= to}
              style={{ "--chance": `${least}%` }}
            >
              <dt>
                {digits(span(from, to))}
                {from === bidding.levels[0]?.bid && trump}
              </dt>
              <dd>{digits(`${span(least, most)}%`)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p class="hint-count">
        <span>
          {noTrump ? t().myTricksAlone : t().myTricks} <Named name={bidding.trump} />:
        </span>
        {counted.map(([name, tricks]) => (
          <span key={name}>
            {" "}
            {name} <b>{digits(String(tricks))}</b>
          </span>
        ))}
      </p>
    </>
  );
}
