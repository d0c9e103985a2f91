import type { CupPair } from "../../shared/generated/wire";
import { Icon, Signed } from "../../shared/ui";
import { type Cup, pairName, rounded, winsText } from "./cup";
import { t } from "./words";

/** With `onChoose`, the pairs that I may change are buttons. */
export function Standings({ cup, onChoose }: { cup: Cup; onChoose?: (pair: CupPair) => void }) {
  if (!cup.standings.length) return <p>{t().nobodyYet}</p>;
  return (
    <ol class="ranking cup-standings">
      {cup.standings.map((pair, at) => {
        const mine = pair.index === cup.pair;
        const note = pair.withdrawn ? t().withdrawn : pair.players.length < 2 && t().noPartner;
        const name = (
          <>
            {pairName(cup, pair.index)} {note && <small>{note}</small>}
          </>
        );
        return (
          <li key={pair.index} data-mine={mine}>
            <small>{at + 1}</small>
            {onChoose && (cup.organiser || mine) && !pair.withdrawn ? (
              <button type="button" onClick={() => onChoose(pair)}>
                {name} <Icon name="edit" />
              </button>
            ) : (
              <span>{name}</span>
            )}
            {cup.round > 0 && (
              <>
                <b>{winsText(pair.wins)}</b>
                <small class="cup-points">
                  <Signed value={rounded(pair.points)} />
                </small>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
