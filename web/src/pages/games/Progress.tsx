import { useState } from "preact/hooks";
import type { Figures, Trend } from "../../shared/generated/wire";
import { day } from "../../shared/i18n/dates";
import { percent, tenths } from "../../shared/i18n/figures";
import { Chart } from "../../shared/ui/Chart";
import { t } from "./words";

type Measure = keyof typeof MEASURES;

/** Each is one figure over another. `top` is where its chart ends, given the highest value. */
const MEASURES = {
  won: { over: "finished", write: percent, top: () => 1 },
  made: { over: "contracts", write: percent, top: () => 1 },
  lost: { over: "reviewed", write: tenths, top: (most: number) => Math.max(1, Math.ceil(most)) },
} as const;

function valueIn(figures: Figures, measure: Measure): number | null {
  const count = figures[MEASURES[measure].over];
  return count ? figures[measure] / count : null;
}

export function Progress({ trend }: { trend: Trend }) {
  const { total } = trend;
  const [shown, show] = useState<Measure>("lost");
  const { write, top } = MEASURES[shown];
  const line = trend.points.flatMap((point) => {
    const value = valueIn(point, shown);
    return value === null ? [] : [{ at: point.at, value }];
  });
  const counts = {
    won: t().outOf(total.won, total.finished),
    made: t().outOf(total.made, total.contracts),
    lost: t().handsOf(total.reviewed, total.hands),
  };
  return (
    <section class="paper games-progress">
      <h2>{t().progress}</h2>
      <div class="games-figures">
        {(["won", "made", "lost"] as const).map((measure) => {
          const value = valueIn(total, measure);
          return (
            <button
              key={measure}
              type="button"
              aria-pressed={measure === shown}
              onClick={() => show(measure)}
            >
              <b>{value === null ? "–" : MEASURES[measure].write(value)}</b>
              <span>{t().measures[measure]}</span>
              <small>{counts[measure]}</small>
            </button>
          );
        })}
      </div>
      {line.length > 1 ? (
        <Chart
          name={t().overTime(t().measures[shown])}
          // Spaced by games played, not by the calendar.
          points={line.map(({ value }, at) => ({
            across: at / (line.length - 1),
            value,
            dot: "good",
          }))}
          range={[0, top(Math.max(...line.map(({ value }) => value)))]}
          write={write}
        >
          <small>{day(line[0]?.at ?? 0)}</small>
          <small>{t().span(trend.span)}</small>
          <small>{day(line.at(-1)?.at ?? 0)}</small>
        </Chart>
      ) : (
        <p class="games-no-chart">{t().noChart[shown]}</p>
      )}
      <p class="field-hint">
        {t().meanings[shown]}
        {shown === "lost" && total.reviewed < total.hands && (
          <> {trend.reviewing ? t().reviewing : t().unreviewed}</>
        )}
      </p>
    </section>
  );
}
