import type { Judgement } from "../../shared/generated/wire";
import { percent } from "../../shared/i18n/figures";
import { Chart } from "../../shared/ui/Chart";
import "./Graph.css";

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
function rangeFor(chances: number[]): [low: number, high: number] {
  if (!chances.length) return [0, 1];
  const low = 5 * Math.floor(20 * Math.min(...chances));
  const height = Math.max(10, 10 * Math.ceil((100 * Math.max(...chances) - low) / 10));
  const high = Math.min(100, low + height);
  return [(high - height) / 100, high / 100];
}

/** Chances over tricks or hands, with a dot on each fault and on the place being shown. */
export function Graph({ points, last, now, name, tick, onPick }: Props) {
  const ticks = Array.from({ length: last + 1 }, (_, x) => x).filter(tick);
  return (
    <Chart
      name={name}
      points={points.map(({ x, chance, grade }) => ({
        across: x / last,
        value: chance,
        dot: grade ?? (x === now ? "good" : undefined),
      }))}
      range={rangeFor(points.map(({ chance }) => chance))}
      write={percent}
      now={now / last}
      onPick={(across) => onPick(Math.round(last * across))}
    >
      {ticks.map((x) => (
        <small key={x} aria-hidden="true" style={{ insetInlineStart: `${(100 * x) / last}%` }}>
          {tick(x)}
        </small>
      ))}
    </Chart>
  );
}
