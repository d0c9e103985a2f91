import { digits } from "../i18n";
import type { Bidding } from "../wire";
import { columnsOf } from "./levels";
import { Named } from "./Saying";
import { t } from "./words";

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
          {columnsOf(bidding.levels).map(({ from, to, percent }) => (
            <div
              key={from}
              data-suggested={String(from) === suggested}
              style={{ "--chance": `${percent}%` }}
            >
              <dt>{digits(from === to ? from : `${from}–${to}`)}</dt>
              <dd>{t().percent(percent)}</dd>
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
