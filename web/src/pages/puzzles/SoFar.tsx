import { Call } from "../../shared/cards/calls";
import { Sheet } from "../../shared/ui";
import { Named } from "../../table/hint";
import type { Dealt } from "../../table/seats";
import { nameOrYou } from "../../table/words";
import { t } from "./words";

/** All that a player who had sat through the hand would have seen. */
export function SoFar({ state, onClose }: { state: Dealt; onClose: () => void }) {
  const { calls, plays, dealer } = state.view;
  const seats = [1, 2, 3, 4].map((step) => (dealer + step) % 4);
  const tricks = Array.from({ length: Math.ceil(plays.length / 4) }, (_, at) =>
    plays.slice(4 * at, 4 * at + 4),
  );
  return (
    <Sheet title={t().soFarTitle} onClose={onClose}>
      <table class="so-far">
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col">
                {nameOrYou(state, seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t().calls}</th>
            {seats.map((seat) => (
              <td key={seat}>
                {calls.map(
                  ([caller, call], at) =>
                    caller === seat && (
                      <div key={at}>
                        <Call call={call} />
                      </div>
                    ),
                )}
              </td>
            ))}
          </tr>
          {tricks.map((trick, at) => (
            <tr key={at}>
              <th scope="row">{at + 1}</th>
              {seats.map((seat) => {
                const card = trick.find(([player]) => player === seat)?.[1];
                const led = trick[0]?.[0] === seat;
                return (
                  <td key={seat} data-led={led}>
                    {card && <Named name={card} />}
                    {led && <span class="visually-hidden">{t().led}</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {plays.length > 0 && <p class="field-hint">{t().ledMeans}</p>}
    </Sheet>
  );
}
