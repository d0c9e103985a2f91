import { Call, Stake } from "../../shared/cards/calls";
import { useSize } from "../../shared/ui/useSize";
import { Star } from "../parts";
import { type Scene, trickOf, turnOf } from "../scene";
import { bidTotal, type Dealt, inPlay, scoresAlone, sideOf } from "../seats";
import { tempoOf } from "../tempo";
import { nameOrYou } from "../words";
import "./Arena.css";
import { Player } from "./Player";
import { Trick } from "./Trick";
import { useTrickBox } from "./trickBox";
import { t } from "./words";

const sizes = (width: number, height: number) => ({
  short: height <= 340,
  shorter: height <= 260,
  low: height <= 200,
  flat: height <= 139,
  twoRows: height <= 139 && height >= 96,
  narrow: width <= 344 && height >= 220,
  slim: width <= 344 && height <= 340,
  wide: width >= 700,
  large: width >= 700 && height > 340,
  huge: width >= 700 && height >= 600,
});

/** The other three players and, between them, the auction or the trick. */
export function Arena({ scene, inFlight }: { scene: Scene; inFlight: string | null }) {
  const { state } = scene;
  const playing = inPlay(state.view);
  return (
    <div class="arena" ref={useSize(sizes)}>
      <div class="arena-seats">
        <Player scene={scene} place="right" />
        <Player scene={scene} place="top" />
        <Player scene={scene} place="left" />
        <div class="arena-middle trick-box" ref={useTrickBox()} data-playing={playing}>
          <Star />
          {playing ? (
            <Trick
              {...trickOf(scene)}
              from={state}
              nameOf={(seat) => nameOrYou(state, seat)}
              tempo={tempoOf(state)}
              sweeping={scene.stage === "sweep"}
              mine={inFlight && state.you !== null ? [state.you, inFlight] : null}
              inviting={state.you !== null && turnOf(scene) === state.you && !inFlight}
            />
          ) : (
            <Bidding state={state} />
          )}
        </div>
      </div>
    </div>
  );
}

function Bidding({ state }: { state: Dealt }) {
  const { view, board } = state;
  if (scoresAlone(state)) {
    return (
      <p class="bidding">
        <span>{t().total}</span>
        <b>{bidTotal(board)}</b>
        <span>{t().atLeast(board.lowest_total ?? 0)}</span>
      </p>
    );
  }
  if (board.declarer === null) {
    return (
      <p class="bidding">
        <span>{view.phase === "over" ? t().thrownIn : t().noBid}</span>
      </p>
    );
  }
  return (
    <p class="bidding" data-side={sideOf(state, board.declarer)}>
      <span>{view.phase === "bid" ? t().highest : t().winningBid}</span>
      <b>
        <Call call={board.standing ?? ""} />
        <Stake stake={board.stake} />
      </b>
      <span class="bidding-name">{nameOrYou(state, board.declarer)}</span>
    </p>
  );
}
