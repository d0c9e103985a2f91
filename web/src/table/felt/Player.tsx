import { CardBack } from "../../shared/cards/Card";
import { bidIn, Call } from "../../shared/cards/calls";
import { digits } from "../../shared/i18n";
import { Icon, isOurBot, Rated, Signed, seatName, toast } from "../../shared/ui";
import { Count, Marks } from "../parts";
import { type Scene, tricksTaken, turnOf } from "../scene";
import { type Dealt, inPlay, lastCall, type Place, scoresAlone, seatAt, sideOf } from "../seats";
import { common } from "../words";
import "./Player.css";
import { Portrait } from "./Portrait";
import { promiseOf } from "./promises";
import { t } from "./words";

const WIDEST_FAN = 9;

/** One of the three players across the table from me. */
export function Player({ scene, place }: { scene: Scene; place: Place }) {
  const { state } = scene;
  const seat = seatAt(state, place);
  const held = 13 - state.view.plays.filter(([player]) => player === seat).length;
  return (
    <section
      class="player"
      data-place={place}
      data-side={sideOf(state, seat)}
      aria-label={seatName(state, seat)}
      aria-current={turnOf(scene) === seat}
    >
      <div class="player-face">
        <div class="fan" key={state.board.deal} style={{ "--held": held }}>
          {Array.from({ length: Math.min(held, WIDEST_FAN) }, (_, at) => (
            <div key={at} style={{ "--at": at }}>
              <CardBack />
            </div>
          ))}
        </div>
        <Portrait scene={scene} seat={seat} />
      </div>
      <div class="player-who">
        <bdi class="player-name">{seatName(state, seat)}</bdi>
        <Rated sitter={state.seats[seat]} />
        <DealerLabel state={state} seat={seat} />
      </div>
      <div class="player-standing">
        <Standing scene={scene} seat={seat} />
      </div>
    </section>
  );
}

export function DealerLabel({ state, seat }: { state: Dealt; seat: number }) {
  return state.view.dealer === seat ? (
    <span class="label label-paper">{common().dealer}</span>
  ) : null;
}

/** What a player has said in the auction or, where each bids alone, how their bid is going. */
export function Standing({ scene, seat }: { scene: Scene; seat: number }) {
  const { state } = scene;
  if (scoresAlone(state)) return <Tally scene={scene} seat={seat} />;
  const { declarer, standing, bids } = state.board;
  const leads = declarer === seat;
  const call = leads ? standing : lastCall(state.view, seat);
  if (inPlay(state.view)) {
    return leads && seat !== state.you ? (
      <span class="label label-side">{digits(`${t().bid} ${bids[seat]}`)}</span>
    ) : null;
  }
  const Bubble = isOurBot(state.seats[seat]) ? "button" : "span";
  const explains = Bubble === "button" && {
    title: t().whatItPromises,
    onClick: () => toast(promiseOf(state, seat, call ?? "")),
  };
  return call ? (
    <Bubble
      {...explains}
      class="call"
      key={call}
      data-leads={leads}
      data-word={!bidIn(call)}
      data-pass={call === "pass"}
    >
      <Call call={call} />
    </Bubble>
  ) : null;
}

function Tally({ scene, seat }: { scene: Scene; seat: number }) {
  const { view, board } = scene.state;
  const bid = board.needs[seat] ?? 0;
  const taken = tricksTaken(scene)[seat] ?? 0;
  const playing = inPlay(view);
  const made = playing && taken >= bid;
  return (
    <div class="tally" data-made={made}>
      {playing && <Count taken={taken} needs={bid} />}
      {playing && <Marks taken={taken} needs={bid} />}
      {!playing && bid > 0 && (
        <span class="count tally-bid">
          {t().bid} <b>{bid}</b>
        </span>
      )}
      <span>
        {t().score}{" "}
        <b>
          <Signed value={view.scores[seat] ?? 0} plus={false} />
        </b>
      </span>
      {made && (
        <span class="tally-made" role="img" aria-label={t().made} title={t().made}>
          <Icon name="check" />
        </span>
      )}
    </div>
  );
}
