import { day } from "./dates";
import { t } from "./words";

type Point = { at: number; value: number };
type Props = {
  name: string;
  caption: string;
  /** Oldest first, and two at least. They are spaced by games played, not by the calendar. */
  line: Point[];
  top: number;
  write: (value: number) => string;
};

export function Chart({ name, caption, line, top, write }: Props) {
  const [first, last] = [line[0], line.at(-1)] as [Point, Point];
  const places = line.map(
    ({ value }, index) => `${(100 * index) / (line.length - 1)} ${100 - (100 * value) / top}`,
  );
  const told = t().fromTo(name, write(first.value), write(last.value));
  return (
    <figure class="games-chart">
      <div class="games-scale" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <small key={value}>{write(value)}</small>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={told}>
        <path class="games-area" d={`M0 100L${places.join("L")}V100Z`} />
        <path class="games-grid" d="M0 0H100M0 50H100M0 100H100" />
        <path class="games-line" d={`M${places.join("L")}`} />
        <path class="games-dots" d={places.map((place) => `M${place}h.01`).join("")} />
      </svg>
      <figcaption>
        <small>{day(first.at)}</small>
        <small>{caption}</small>
        <small>{day(last.at)}</small>
      </figcaption>
    </figure>
  );
}
