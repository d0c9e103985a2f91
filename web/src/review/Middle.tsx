import { useRef } from "preact/hooks";
import { CardFace } from "../cards/Card";
import { cardName } from "../cards/names";
import { useTrickBox } from "../table/felt/trickBox";
import { t as felt } from "../table/felt/words";
import { useFlight } from "../table/flight";
import { Star } from "../table/parts";
import { common } from "../table/words";
import type { Turn } from "../wire";
import { Action } from "./Action";
import { isFault } from "./decisions";
import { chairOf, isMine, nameAt, type Study, sideAt } from "./study";
import { t } from "./words";

/** Between the four hands: the auction, or the trick. */
export function Middle({ study }: { study: Study }) {
  const { shown, trick } = study.moment;
  return (
    <div class="review-middle trick-box" ref={useTrickBox()}>
      <Star />
      {trick ? (
        <ul class="trick" aria-label={felt().trick}>
          {shown.map((turn) => (
            <Laid key={turn.action} study={study} turn={turn} />
          ))}
        </ul>
      ) : (
        <Auction study={study} />
      )}
    </div>
  );
}

function Laid({ study, turn }: { study: Study; turn: Turn }) {
  const { seat, action: card } = turn;
  const { shown } = study.moment;
  const ref = useRef<HTMLLIElement>(null);
  useFlight(ref, card, { tempo: 1, from: null });
  const fault = study.focus?.action === card && isFault(study.focus);
  const best = shown.length > 1 && shown.at(-1)?.winning === seat;
  const mark = turn === shown[0] ? "led" : fault ? "fault" : best && "best";
  const labels = {
    fault: isMine(study, seat) ? t().youPlayed : t().played,
    led: felt().led,
    best: shown.length === 4 ? felt().wins : felt().winning,
  };
  return (
    <li
      ref={ref}
      class="trick-card"
      data-card={card}
      data-at={chairOf(study, seat)}
      data-side={sideAt(study, seat)}
      data-best={best}
      data-led={mark === "led"}
      data-fault={fault}
    >
      <span class="visually-hidden">{`${nameAt(study, seat)}: ${cardName(card)}`}</span>
      <CardFace card={card} />
      {mark && <span class={best ? "label label-side" : "label"}>{labels[mark]}</span>}
    </li>
  );
}

/** Each player's latest call and, beside the declarer's, the trump. */
function Auction({ study }: { study: Study }) {
  const { hand, moment, focus } = study;
  const { shown } = moment;
  return (
    <ul class="review-auction" aria-label={t().auction}>
      {hand.sitters.map((_, seat) => {
        const own = shown.filter((turn) => turn.seat === seat);
        const said = own.slice(own.at(-1)?.phase === "trump" ? -2 : -1);
        if (!said.length && seat !== hand.line.dealer) return null;
        return (
          <li
            key={seat}
            data-at={chairOf(study, seat)}
            data-said={said.length > 0}
            data-latest={shown.at(-1)?.seat === seat}
            data-fault={focus?.seat === seat && isFault(focus)}
          >
            <span class="visually-hidden">{`${nameAt(study, seat)}: `}</span>
            {said.map((turn) => (
              <Action key={turn.phase} phase={turn.phase} action={turn.action} />
            ))}
            {!said.length && common().dealer}
          </li>
        );
      })}
    </ul>
  );
}
