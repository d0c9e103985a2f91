import { Avatar } from "../../shared/ui";
import { type Game, inPlay, sideOf } from "./games";
import { nameOf, pairOf } from "./names";
import { t } from "./words";

/** Who deals, and whatever keeps the totals from being final. */
export function Standing({ game }: { game: Game }) {
  const playing = inPlay(game);
  const faulty = game.hands.findIndex(({ fault }) => fault && fault.cause !== "game_over");
  const dealer = playing?.dealer ?? game.next_dealer;
  return (
    <div class="scorepad-standing" role="status">
      {faulty >= 0 && <p class="scorepad-mend">{t().mendFirst(faulty + 1)}</p>}
      <p>
        {playing || !game.hands.length ? t().dealer : t().nextDealer}{" "}
        <Avatar seat={dealer} side={sideOf(dealer)} />
        <b>
          <bdi>{nameOf(game, dealer)}</bdi>
        </b>
      </p>
    </div>
  );
}

export function Winners({ game }: { game: Game }) {
  const { winner } = game;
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
