import type { ComponentChildren } from "preact";
import { settings } from "../../shared/settings";
import { Icon } from "../../shared/ui";
import { DealerLabel, Standing } from "../felt/Player";
import { Portrait } from "../felt/Portrait";
import type { Moves } from "../moves";
import { lastTrickOf, type Scene, turnOf } from "../scene";
import { inPlay } from "../seats";
import { common, nameOf } from "../words";
import "./MySeat.css";
import { denial, prompt } from "./prompt";
import { t } from "./words";

type Props = {
  scene: Scene;
  moves: Moves;
  onLastTrick: () => void;
  onAuction?: () => void;
  children: ComponentChildren;
};

/** The bottom seat: mine or, for a spectator, that of the player they sit behind. `children` are tools. */
export function MySeat({ scene, moves, onLastTrick, onAuction, children }: Props) {
  const { state } = scene;
  const seat = state.you ?? 0;
  return (
    <div class="my-row" data-side="us">
      <div class="my-seat" data-place="bottom">
        <Portrait scene={scene} seat={seat} />
        <Say scene={scene} moves={moves} />
      </div>
      <div class="my-tools">
        <Standing scene={scene} seat={seat} />
        {onAuction && !inPlay(state.view) && (
          <button
            type="button"
            class="tool auction-button"
            aria-keyshortcuts="A"
            onClick={onAuction}
          >
            <span>
              <Icon name="auction" />
            </span>
            {t().auction}
          </button>
        )}
        {inPlay(state.view) && (
          <button
            type="button"
            class="tool last-trick-button"
            aria-keyshortcuts="L"
            disabled={!lastTrickOf(scene).plays.length}
            onClick={onLastTrick}
          >
            <span>
              <Icon name="last-trick" />
            </span>
            {t().lastTrick}
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

function Say({ scene, moves }: { scene: Scene; moves: Moves }) {
  const { state } = scene;
  const { you, board } = state;
  const asked = moves.legal.value.length > 0;
  if (you !== null && state.seats[you]?.minded && !state.blind) {
    return (
      <button
        type="button"
        class="button brass my-offer"
        onClick={() => moves.tell({ type: "take_back" })}
      >
        <small>{t().minded}</small>
        {t().takeBack}
      </button>
    );
  }
  if (asked && moves.denied.value) {
    return (
      <p class="my-denial" role="alert">
        {denial(state)}
      </p>
    );
  }
  if (moves.canClaim) {
    return (
      <button type="button" class="button brass my-offer" onClick={() => moves.claim()}>
        {t().claim}
      </button>
    );
  }
  const myTurn = asked && turnOf(scene) === you;
  const who = you === null ? nameOf(state, 0) : myTurn ? common().yourTurn : common().you;
  const answered = !asked && turnOf(scene) === you && board.claimed === null;
  return (
    <div class="my-say">
      <p class="my-title" data-turn={myTurn} data-watching={you === null}>
        <b>{who}</b>
        <DealerLabel state={state} seat={you ?? 0} />
      </p>
      {you !== null && (
        <p class="my-prompt" data-waiting={!scene.state.view.legal.length}>
          {!answered && prompt(scene, moves.picked.value, settings.value.twoTap)}
        </p>
      )}
    </div>
  );
}
