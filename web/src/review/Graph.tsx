import { language } from "../i18n";
import type { Judgement } from "../wire";
import "./Graph.css";
import { percent } from "./telling";
import { t } from "./words";

export type Point = { x: number; chance: number; grade?: Judgement["grade"] };

type Props = {
  points: Point[];
  /** The axis runs from 0 to this. */
  last: number;
  now: number;
  name: string;
  tick: (x: number) => string;
  onPick: (x: number) => void;
};

/** Round percentages with a round one midway, ten apart at least, so that noise looks small. */
function scaleFor(chances: number[]): [low: number, high: number] {
  if (!chances.length) return [0, 100];
  const low = 5 * Math.floor(20 * Math.min(...chances));
  const height = Math.max(10, 10 * Math.ceil((100 * Math.max(...chances) - low) / 10));
  const high = Math.min(100, low + height);
  return [high - height, high];
}

export function Graph({ points, last, now, name, tick, onPick }: Props) {
  const [low, high] = scaleFor(points.map(({ chance }) => chance));
  const across = (x: number) => (100 * x) / last;
  const down = (chance: number) => (100 * (high - 100 * chance)) / (high - low);
  const line = points.map(({ x, chance }) => `${across(x)} ${down(chance)}`).join("L");
  const [first, end] = [points[0], points.at(-1)];
  const told = first && end ? t().fromTo(name, percent(first.chance), percent(end.chance)) : name;
  const pick = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const share = Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1);
    onPick(Math.round(last * (language.value === "ar" ? 1 - share : share)));
  };
  return (
    <div class="graph" role="img" aria-label={told}>
      <div class="graph-scale">
        {[high, (high + low) / 2, low].map((value) => (
          <small key={value}>{percent(value / 100)}</small>
        ))}
      </div>
      <div class="graph-plot" onPointerUp={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="graph-grid" d="M0 0H100M0 50H100M0 100H100" />
          {first && end && (
            <>
              <path class="graph-area" d={`M${across(first.x)} 100L${line}V100Z`} />
              <path class="graph-line" d={`M${line}`} />
            </>
          )}
          <path class="graph-now" d={`M${across(now)} -4V100`} />
        </svg>
        {points
          .filter(({ x, grade }) => grade || x === now)
          .map(({ x, chance, grade }) => (
            <i
              key={x}
              data-grade={grade}
              style={{ insetInlineStart: `${across(x)}%`, top: `${down(chance)}%` }}
            />
          ))}
        {Array.from({ length: last + 1 }, (_, x) => x)
          .filter(tick)
          .map((x) => (
            <small key={x} style={{ insetInlineStart: `${across(x)}%` }}>
              {tick(x)}
            </small>
          ))}
      </div>
    </div>
  );
}
