import type { ComponentChildren } from "preact";
import { language, words } from "../i18n";
import "./Chart.css";

const t = words(
  { fromTo: (name: string, first: string, last: string) => `${name}: from ${first} to ${last}` },
  { fromTo: (name, first, last) => `${name}: من ${first} إلى ${last}` },
);

/** `across` runs from 0 to 1, the way the language is read. A `dot` is its `data-grade`. */
export type Point = { across: number; value: number; dot?: string };

type Props = {
  name: string;
  points: Point[];
  range: [low: number, high: number];
  write: (value: number) => string;
  /** Where across a dotted line stands. */
  now?: number;
  onPick?: (across: number) => void;
  /** What is written under the plot. */
  children: ComponentChildren;
};

/** A line on paper. */
export function Chart({ name, points, range: [low, high], write, now, onPick, children }: Props) {
  const down = (value: number) => (100 * (high - value)) / (high - low);
  const line = points.map(({ across, value }) => `${100 * across} ${down(value)}`).join("L");
  const [first, last] = [points[0], points.at(-1)];
  const told = first && last ? t().fromTo(name, write(first.value), write(last.value)) : name;
  const pick = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const share = Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1);
    onPick?.(language.value === "ar" ? 1 - share : share);
  };
  return (
    <div class="chart">
      <div class="chart-scale" aria-hidden="true">
        {[high, (high + low) / 2, low].map((value) => (
          <small key={value}>{write(value)}</small>
        ))}
      </div>
      <div class="chart-plot" role="img" aria-label={told} onPointerUp={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          {first && (
            <>
              <path class="chart-area" d={`M${100 * first.across} 100L${line}V100Z`} />
              <path class="chart-line" d={`M${line}`} />
            </>
          )}
          {now !== undefined && <path class="chart-now" d={`M${100 * now} -4V100`} />}
        </svg>
        {points.map(
          ({ across, value, dot }) =>
            dot && (
              <i
                key={across}
                data-grade={dot}
                style={{ insetInlineStart: `${100 * across}%`, top: `${down(value)}%` }}
              />
            ),
        )}
      </div>
      <div class="chart-foot">{children}</div>
    </div>
  );
}
