import { bidIn } from "../../shared/cards/calls";
import { Trick } from "../../table/felt/Trick";
import { useTrickBox } from "../../table/felt/trickBox";
import { Star } from "../../table/parts";
import { common } from "../../table/words";
import { Action } from "./Action";
import { isFault } from "./decisions";
import { chairOf, isMine, nameAt, type Study } from "./study";
import { t } from "./words";

/** Between the four hands: the auction, or the trick. */
export function Middle({ study }: { study: Study }) {
  const { trick } = study.moment;
  return (
    <div class="review-middle trick-box" ref={useTrickBox()}>
      <Star />
      {trick ? <Cards study={study} /> : <Auction study={study} />}
    </div>
  );
}

function Cards({ study }: { study: Study }) {
  const { moment, focus, place } = study;
  const label = isMine(study, place.seat) ? t().youPlayed : t().played;
  return (
    <Trick
      from={{ you: place.seat }}
      nameOf={(seat) => nameAt(study, seat)}
      plays={moment.shown.map(({ seat, action }) => [seat, action])}
      best={moment.shown.at(-1)?.winning ?? null}
      tempo={1}
      fault={focus && isFault(focus) ? { card: focus.action, label } : undefined}
      open
    />
  );
}

/** Each player's latest call or, for the highest bidder, the bid and any trump named. */
function Auction({ study }: { study: Study }) {
  const { hand, moment, focus } = study;
  const { shown } = moment;
  const standing = shown.filter((turn) => turn.phase === "bid" && bidIn(turn.action)).at(-1);
  return (
    <ul class="review-auction" aria-label={t().auction}>
      {hand.sitters.map((_, seat) => {
        const own = shown.filter((turn) => turn.seat === seat);
        const faulted = focus?.seat === seat && focus.phase === "bid" && isFault(focus);
        const holds = seat === standing?.seat && !faulted;
        const said = holds
          ? own.filter((turn) => turn === standing || turn.phase === "trump")
          : own.slice(-1);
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
              <Action key={turn.action} phase={turn.phase} action={turn.action} />
            ))}
            {!said.length && common().dealer}
          </li>
        );
      })}
    </ul>
  );
}
