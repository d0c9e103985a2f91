import { useState } from "preact/hooks";
import type { MyRating } from "../../shared/generated/wire";
import { levelName } from "../../shared/i18n";
import { Panel } from "../../shared/tabs/panels";
import { Sheet, Signed } from "../../shared/ui";
import { t } from "./words";

/** As a percentage of the chart's. */
const LABEL_HEIGHT = 13;

export function Rating({ rating }: { rating: MyRating }) {
  const [asking, ask] = useState(false);
  const { history, games, this_month: change } = rating;
  const now = history.at(-1);
  return (
    <Panel title={!now && t().rating}>
      {now ? (
        <p class="me-rating">
          <span class="visually-hidden">{t().rating} </span>
          <b>{now.rating}</b>
          <small>
            <bdi dir="ltr">± {now.deviation}</bdi>
            {t().fromGames(games)}
          </small>
          {!!change && (
            <small>
              <b data-sign={Math.sign(change)}>
                <Signed value={change} />
              </b>{" "}
              {t().thisMonth}
            </small>
          )}
        </p>
      ) : (
        <p>{rating.rating ? t().unrated : t().noRatings}</p>
      )}
      <RatingChart {...rating} />
      <small>
        {t().noLuck}{" "}
        <button type="button" class="link" onClick={() => ask(true)}>
          {t().how}
        </button>
      </small>
      {asking && (
        <Sheet title={t().howTitle} onClose={() => ask(false)}>
          <ul class="me-points">
            {t().howLines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Sheet>
      )}
    </Panel>
  );
}

/** The line with its uncertainty, between the nearest bots above and below it. */
function RatingChart({ history, anchors }: MyRating) {
  const levels = Object.entries(anchors);
  const ratings = history.length ? history.map(({ rating }) => rating) : Object.values(anchors);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const below = levels.filter(([, at]) => at <= least).at(-1)?.[1] ?? least;
  const above = levels.find(([, at]) => at >= most)?.[1] ?? most;
  const margin = Math.max(40, history.at(-1)?.deviation ?? 0);
  const [low, high] = [Math.min(below - 20, least - margin), Math.max(above + 20, most + margin)];
  const down = (value: number) => (100 * (high - value)) / (high - low);
  // One game is drawn as a level line.
  const points = history.length === 1 ? [...history, ...history] : history;
  const line = (deviations: number) =>
    points.map(
      ({ rating, deviation }, at) =>
        `${(100 * at) / (points.length - 1)} ${down(rating + deviations * deviation)}`,
    );
  const shown = levels.filter(([, at]) => low < at && at < high);
  // From the weakest up, each label keeps clear of the one below it.
  let ceiling = Number.POSITIVE_INFINITY;
  const labels = shown.map(([level, at]) => {
    ceiling = Math.min(down(at), ceiling - LABEL_HEIGHT);
    return { level, at, top: ceiling };
  });
  return (
    <div class="me-chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {points.length > 0 && (
          <path class="me-band" d={`M${[...line(1), ...line(-1).reverse()].join("L")}Z`} />
        )}
        <path class="me-anchors" d={shown.map(([, at]) => `M0 ${down(at)}H100`).join("")} />
        {points.length > 0 && <path class="me-line" d={`M${line(0).join("L")}`} />}
      </svg>
      {labels.map(({ level, at, top }) => (
        <small key={level} style={{ top: `${top}%` }}>
          {levelName(level)} {at}
        </small>
      ))}
    </div>
  );
}
