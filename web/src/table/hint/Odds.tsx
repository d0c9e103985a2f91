import type { Bidding } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { columnsOf } from "./levels";
import { Named } from "./Saying";
import { t } from "./words";

const span = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);

/** The chance of making each bid, and the tricks that my own hand counts. */
export function Odds({ bidding, suggested }: { bidding: Bidding; suggested: string }) {
  const counted = [
    [t().topCards, bidding.top_cards],
    [t().trumpLength, bidding.trump_length],
    [t().ruffs, bidding.ruffs],
  ] as const;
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
              <dt>{digits(span(from, to))}</dt>
              <dd>{digits(`${span(least, most)}%`)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p class="hint-count">
        <span>
          {t().myTricks} <Named name={bidding.trump} />:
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
