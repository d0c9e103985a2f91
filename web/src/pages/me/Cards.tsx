import { useState } from "preact/hooks";
import type { Luck, MyCards } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { Panel } from "../../shared/tabs/panels";
import { Sheet } from "../../shared/ui";
import { t } from "./words";

/** How far a mean lies from chance, where 1 is the edge of the usual range. */
const offset = ({ mean, expected, spread }: Luck) => (mean - expected) / spread;

const figure = (value: number) => digits(value.toFixed(2));

export function Cards({ cards }: { cards: MyCards | null }) {
  const [asking, ask] = useState(false);
  if (!cards) {
    return (
      <Panel title={t().cards}>
        <small>{t().noCards}</small>
      </Panel>
    );
  }
  const far = offset(cards.points);
  const verdict =
    far < -1 ? "low" : far > 1 ? "high" : Math.abs(far) < 0.2 ? "even" : far < 0 ? "under" : "over";
  return (
    <Panel title={t().cards}>
      <Gauge luck={cards.points} />
      <small>
        {t().luck[verdict]} {t().overDeals(cards.deals)}{" "}
        <button type="button" class="link" onClick={() => ask(true)}>
          {t().figures}
        </button>
      </small>
      {asking && (
        <Sheet title={t().cards} onClose={() => ask(false)}>
          <div class="fields">
            {(["points", "aces", "longest"] as const).map((name) => {
              const { mean, expected, spread } = cards[name];
              return (
                <div key={name} class="me-luck">
                  <b>{t().measures[name]}</b>
                  <Gauge luck={cards[name]} />
                  <span class="field-hint">
                    {t().against(
                      figure(mean),
                      figure(Math.max(0, expected - spread)),
                      figure(expected + spread),
                    )}
                  </span>
                </div>
              );
            })}
            <p class="field-hint">{t().cardsNote}</p>
          </div>
        </Sheet>
      )}
    </Panel>
  );
}

function Gauge({ luck }: { luck: Luck }) {
  const across = Math.min(98, Math.max(2, 50 + 32 * offset(luck)));
  return (
    <div class="me-gauge" aria-hidden="true">
      <i style={{ insetInlineStart: `${across}%` }} />
    </div>
  );
}
