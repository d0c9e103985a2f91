import { Team } from "../parts";
import { type Scene, tricksTaken } from "../scene";
import {
  bidTotal,
  type Dealt,
  inPlay,
  SIDES,
  scoresAlone,
  sideOf,
  teamOn,
  teamTricks,
} from "../seats";
import { ContractPlate, TeamTricks, TrumpPlate, TrumpSource } from "./plates";
import { t } from "./words";

type Props = { scene: Scene; onAuction?: () => void };

/** What this hand is about, always in sight once there is a trump. */
export function Plate({ scene, onAuction }: Props) {
  const { state } = scene;
  if (!state.view.trump) return null;
  return scoresAlone(state) ? (
    <Trump state={state} />
  ) : (
    <Contract scene={scene} onAuction={onAuction} />
  );
}

function Contract({ scene, onAuction }: Props) {
  const { state } = scene;
  const { view, board, you } = state;
  const declarer = board.declarer ?? 0;
  const whose = declarer === you ? "mine" : sideOf(state, declarer);
  const caption = you === null ? t().bid : t().whose[whose];
  return (
    <ContractPlate
      figure={board.bids[declarer] ?? 0}
      caption={caption}
      trump={view.trump}
      stake={board.stake}
      onOpen={onAuction}
    >
      {SIDES.map((side) => {
        const team = teamOn(state, side);
        const taken = teamTricks(tricksTaken(scene), team);
        return (
          <TeamTricks key={side} side={side} taken={taken} needs={board.needs[team] ?? 0}>
            <Team state={state} side={side} word={t().tricks[side]} />
          </TeamTricks>
        );
      })}
    </ContractPlate>
  );
}

function Trump({ state: { view, board, you } }: { state: Dealt }) {
  const playing = inPlay(view);
  const played = view.plays.some(([, card]) => card === view.turned);
  return (
    <TrumpPlate trump={view.trump}>
      {playing && (
        <p class="plate-total">
          {t().total}
          <b>{bidTotal(board)}</b>
        </p>
      )}
      <TrumpSource turned={view.turned} played={played}>
        {playing ? (
          <p>
            {t().turned}
            <br />
            {played ? t().turnedPlayed : view.dealer === you ? t().turnedMine : t().turnedDealers}
          </p>
        ) : (
          <p class="plate-always">{t().turnedRule}</p>
        )}
      </TrumpSource>
    </TrumpPlate>
  );
}
