import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace } from "../../shared/cards/Card";
import { cardName } from "../../shared/cards/names";
import { settings } from "../../shared/settings";
import { arrange, type Held } from "../arrange";
import { useFlight } from "../flight";
import type { Moves } from "../moves";
import type { Scene } from "../scene";
import { placeOf } from "../seats";
import { tempoOf } from "../tempo";
import "./Hand.css";
import { useFlick } from "./flick";
import { t } from "./words";

const DEALT_APART_MS = 50;
/** A player who is looking at the trick takes this long to see that their card has gone. */
const GAP_MS = 1000;

/** `marked` is what a hint or a guide points at. */
type Props = { scene: Scene; moves: Moves; marked: string[] };

export function Hand({ scene, moves, marked }: Props) {
  const { view, you, board } = scene.state;
  const inFlight = moves.inFlight.value;
  const played = view.plays.filter(([seat]) => seat === you).map(([, card]) => card);
  const held = arrange(
    view.hand.filter((card) => card !== inFlight),
    inFlight ? [...played, inFlight] : played,
    settings.value.ascending,
  );
  const gap = useGap(held, scene.state.pace !== "instant");
  return (
    <fieldset
      class="hand"
      aria-label={t().hand}
      data-rows={held.some(({ back }) => back) ? 2 : 1}
      data-repeats
    >
      {held.map((card) => (
        <HandCard
          key={`${board.deal} ${card.card}`}
          held={card}
          scene={scene}
          moves={moves}
          marked={marked}
        />
      ))}
      {gap && <span class="hand-gap" data-back={gap.back} style={placed(gap)} />}
      <span id="not-playable" hidden>
        {t().notPlayable}
      </span>
    </fieldset>
  );
}

const placed = ({ at, of, atInRow, ofRow }: Held) => ({
  "--at": at,
  "--of": of,
  "--at-row": atInRow,
  "--of-row": ofRow,
});

/** Where my last card was. A tap that was meant for it must not reach its neighbour. */
function useGap(held: Held[], wanted: boolean): Held | null {
  const [gap, setGap] = useState<Held | null>(null);
  const before = useRef(held);
  useLayoutEffect(() => {
    const gone = before.current.filter(({ card }) => !held.some((kept) => kept.card === card));
    if (wanted && gone.length === 1) setGap(gone[0] ?? null);
    before.current = held;
  });
  useLayoutEffect(() => {
    const timer = gap ? setTimeout(() => setGap(null), GAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [gap]);
  return gap;
}

function HandCard({ held, scene, moves, marked }: Props & { held: Held }) {
  const { state } = scene;
  const { card } = held;
  const playing = state.view.phase === "play";
  const legal = playing ? moves.legal.value : [];
  const dimmed = legal.length > 0 && !legal.includes(card);
  const dealing = scene.stage === "deal";
  const face = useRef<HTMLSpanElement>(null);
  const flick = useFlick(face, (flicked) => moves.choose(card, flicked));
  useFlight(face, card, {
    tempo: tempoOf(state),
    from: dealing ? placeOf(state, state.view.dealer) : null,
    delay: dealing ? held.at * DEALT_APART_MS : 0,
  });
  return (
    <button
      type="button"
      class="hand-card"
      aria-label={cardName(card)}
      aria-describedby={dimmed ? "not-playable" : undefined}
      aria-pressed={moves.picked.value === card}
      data-card={card}
      data-offer={legal.length ? (dimmed ? "dimmed" : "playable") : undefined}
      data-denied={dimmed && moves.denied.value === card}
      data-marked={marked.includes(card)}
      data-back={held.back}
      disabled={!playing}
      style={placed(held)}
      {...flick}
    >
      <span ref={face}>
        <CardFace card={card} />
      </span>
    </button>
  );
}
