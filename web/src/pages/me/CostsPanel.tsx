import { useFetched } from "../../shared/api/useFetched";
import type { Costs } from "../../shared/generated/wire";
import { tenths } from "../../shared/i18n/figures";
import { nextPuzzle, themeName } from "../../shared/puzzles";
import type { Game } from "../../shared/rules";
import { Panel } from "../../shared/tabs/panels";
import { useTask } from "../../shared/ui/useTask";
import { t } from "./words";

const WHILE_STUDYING_MS = 4000;

export function CostsPanel({ game }: { game: Game }) {
  const url = `/app/puzzles/costs/${game}`;
  const costs = useFetched<Costs>(url, ({ studying }) => (studying ? WHILE_STUDYING_MS : 0)).value;
  const [busy, run] = useTask();
  const worst = costs?.themes[0];
  // My mistakes come first, whatever their themes.
  const wish = costs?.mistakes ? { own: true } : { theme: worst?.theme };
  return (
    <Panel title={t().costs} aside={worst && t().aHand}>
      {worst && (
        <ol class="me-costs">
          {costs.themes.map(({ theme, points }) => (
            <li key={theme}>
              <span>{themeName(theme)}</span>
              <i style={{ width: `${(100 * points) / (worst.points || 1)}%` }} />
              <b>{tenths(points)}</b>
            </li>
          ))}
        </ol>
      )}
      <small>
        {worst ? t().overHands(costs.hands) : t().noCosts} {costs?.studying && t().studying}
      </small>
      <button
        type="button"
        class="button"
        aria-busy={busy}
        onClick={() => run(() => nextPuzzle(game, wish))}
      >
        {costs?.mistakes ? t().putRight(costs.mistakes) : worst ? t().practise : t().puzzle}
      </button>
    </Panel>
  );
}
