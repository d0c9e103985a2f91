import type { PlayedHand, Replay } from "../../shared/generated/wire";
import { Chances } from "./Chances";
import { Controls } from "./Controls";
import { useJudging } from "./coach";
import { DecisionList } from "./DecisionList";
import { decisionsOf, inFocus } from "./decisions";
import { Header } from "./Header";
import { momentOf } from "./moment";
import { OpenTable } from "./OpenTable";
import { usePlace } from "./usePlace";
import "./Review.css";
import type { Study } from "./study";
import { t } from "./words";

type Props = { game: string; replay: Replay; onAnother?: () => void };

/** A game that has at least one finished hand. */
export function Review({ game, replay, onAnother }: Props) {
  const [place, go, link] = usePlace(game, replay);
  const hand = replay.hands[place.hand] as PlayedHand;
  const judging = useJudging(game, hand, place);
  const moment = momentOf(hand, place.step);
  const decisions = decisionsOf(hand, place.seat, judging.judged);
  const focus = inFocus(decisions, place.step, moment.trick);
  const study: Study = { game, replay, hand, place, link, moment, judging, decisions, focus, go };
  return (
    <main class="review walnut" data-step={place.step} data-judged={judging.done === judging.of}>
      <Header study={study} onAnother={onAnother} />
      <OpenTable study={study} />
      <Controls study={study} />
      <section
        key={`${place.hand} ${place.seat}`}
        class="review-panel paper"
        aria-label={t().coach}
      >
        <Chances study={study} />
        <DecisionList study={study} />
      </section>
    </main>
  );
}
