import { CardFace, Pip } from "../../cards/Card";
import { cardName } from "../../cards/names";
import { digits } from "../../i18n";
import { Count, Marks, Team } from "../parts";
import { type Scene, tricksTaken } from "../scene";
import {
  bidTotal,
  type Dealt,
  inPlay,
  lastCall,
  ownBids,
  SIDES,
  sideOf,
  teamOn,
  teamTricks,
} from "../seats";
import { common } from "../words";
import "./Plate.css";
import { t } from "./words";

/** What this hand is about, always in sight once there is a trump. */
export function Plate({ scene }: { scene: Scene }) {
  const { state } = scene;
  const { trump } = state.view;
  if (!trump) return null;
  return ownBids(state) ? (
    <Trump state={state} trump={trump} />
  ) : (
    <Contract scene={scene} trump={trump} />
  );
}

function Contract({ scene, trump }: { scene: Scene; trump: string }) {
  const { state } = scene;
  const declarer = state.board.declarer ?? 0;
  const whose = declarer === state.you ? "mine" : sideOf(state, declarer);
  return (
    <div class="plate plate-contract">
      <p class="plate-card">
        <span>
          <b>{digits(lastCall(state.view, declarer) ?? "")}</b>
          {state.you === null ? t().bid : t().whose[whose]}
        </span>
        <span>
          <Pip suit={trump} />
          {common().trump}
        </span>
      </p>
      {SIDES.map((side) => {
        const team = teamOn(state, side);
        const taken = teamTricks(tricksTaken(scene), team);
        const needs = state.board.needs[team] ?? 0;
        return (
          <p key={side} class="plate-team" data-side={side}>
            <Team state={state} side={side} word={t().tricks[side]} />
            <Count taken={taken} needs={needs} />
            <Marks taken={taken} needs={needs} />
          </p>
        );
      })}
    </div>
  );
}

function Trump({ state: { view, you }, trump }: { state: Dealt; trump: string }) {
  const playing = inPlay(view);
  const played = view.plays.some(([, card]) => card === view.turned);
  return (
    <div class="plate plate-trump">
      <p class="plate-card">
        <span>
          <Pip suit={trump} />
          {common().trump}
        </span>
      </p>
      {playing && (
        <p class="plate-total">
          {t().total}
          <b>{bidTotal(view)}</b>
        </p>
      )}
      {view.turned ? (
        <div class="plate-turned" data-played={played}>
          {playing ? (
            <p>
              {t().turned}
              <br />
              {played ? t().turnedPlayed : view.dealer === you ? t().turnedMine : t().turnedDealers}
            </p>
          ) : (
            <p class="plate-always">{t().turnedRule}</p>
          )}
          <span role="img" aria-label={cardName(view.turned)}>
            <CardFace card={view.turned} />
          </span>
        </div>
      ) : (
        <p class="plate-always">{t().always}</p>
      )}
    </div>
  );
}
