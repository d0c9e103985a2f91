import { Avatar, Icon } from "../../shared/ui";
import { type Game, inPlay, settled, sideOf } from "./games";
import { nameOf, pairOf } from "./names";
import { t } from "./words";

/** Who deals, and whatever keeps the totals from being final. */
export function Standing({ game }: { game: Game }) {
  const scored = settled(game);
  const playing = inPlay(game)?.scored;
  const faulty = game.rows.findIndex(
    ({ scored }) => scored?.fault && scored.fault.cause !== "game_over",
  );
  const dealer = game.rows.length ? (playing?.dealer ?? scored?.next_dealer) : game.dealer;
  return (
    <div class="scorepad-standing" role="status">
      {scored && faulty >= 0 && <p class="scorepad-mend">{t().mendFirst(faulty + 1)}</p>}
      {dealer === undefined ? (
        <p>
          <Icon name="clock" />
          {t().waiting}
        </p>
      ) : (
        <p>
          {playing || !game.rows.length ? t().dealer : t().nextDealer}{" "}
          <Avatar seat={dealer} side={sideOf(dealer)} />
          <b>
            <bdi>{nameOf(game, dealer)}</bdi>
          </b>
        </p>
      )}
    </div>
  );
}

export function Winners({ game }: { game: Game }) {
  const winner = settled(game)?.winner ?? null;
  return (
    <div class="scorepad-winners" role="status">
      {winner !== null && (
        <>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <use href="#star" />
          </svg>
          <h2>{t().winners(pairOf(game, winner))}</h2>
        </>
      )}
    </div>
  );
}
