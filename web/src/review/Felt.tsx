import { CardFace, Pip } from "../cards/Card";
import { cardName } from "../cards/names";
import { t as felt } from "../table/felt/words";
import { Count, Marks } from "../table/parts";
import { SIDES, teamTricks } from "../table/seats";
import { common } from "../table/words";
import { Signed } from "../ui";
import { useSize } from "../ui/useSize";
import "./Felt.css";
import { Middle } from "./Middle";
import { OpenHand } from "./OpenHand";
import { isMine, nameAt, ownBids, type Study, sideAt } from "./study";
import { actionName } from "./telling";
import { t } from "./words";

/** The table with all four hands open. */
export function Felt({ study }: { study: Study }) {
  const { hand, place } = study;
  const last = hand.turns[place.step - 1];
  const box = useSize((width, height) => ({
    narrow: width < 480,
    wide: width >= 1.5 * height || width >= 700 || height < 270,
    large: width >= 820 && height >= 460,
  }));
  return (
    <div class="review-frame">
      <div class="inlay" />
      <div class="inlay upright" />
      <div class="review-felt felt" ref={box}>
        <div class="review-table">
          {ownBids(hand) ? <Trump study={study} /> : <Contract study={study} />}
          {[0, 1, 2, 3].map((away) => (
            <OpenHand key={away} study={study} seat={(place.seat + away) % 4} />
          ))}
          <Middle study={study} />
        </div>
      </div>
      <div class="inlay upright" />
      <div class="inlay" />
      <p class="visually-hidden" role="status">
        {last && `${nameAt(study, last.seat)}: ${actionName(last.phase, last.action)}`}
      </p>
    </div>
  );
}

function Contract({ study }: { study: Study }) {
  const { hand, moment, place } = study;
  const { declarer, bids, trump } = hand.line;
  if (!moment.settled || declarer === null || !trump) return <Before study={study} />;
  const whose = isMine(study, declarer) ? "mine" : sideAt(study, declarer);
  return (
    <div class="review-plate">
      <p class="review-contract">
        <span class="review-figure">
          <b>{bids[declarer]}</b>
          <small>{felt().whose[whose]}</small>
        </span>
        <span>
          <Pip suit={trump} />
          <small>{common().trump}</small>
        </span>
      </p>
      {SIDES.map((side, away) => {
        const team = (place.seat + away) % 2;
        const count = { taken: teamTricks(moment.taken, team), needs: hand.needs[team] ?? 0 };
        return (
          <p key={side} class="review-team" data-side={side}>
            <span>{felt().tricks[side]}</span>
            <Count {...count} />
            <Marks {...count} />
          </p>
        );
      })}
    </div>
  );
}

/** Until there is a contract, the score that the bids were made at. */
function Before({ study }: { study: Study }) {
  const { totals, points } = study.hand.line;
  return (
    <div class="review-plate">
      <p class="review-contract">
        <span class="review-figure">
          <b>{study.replay.rules.target}</b>
          <small>{t().target}</small>
        </span>
      </p>
      {SIDES.map((side, away) => {
        const team = (study.place.seat + away) % 2;
        return (
          <p key={side} class="review-team review-score" data-side={side}>
            <span>{common()[side]}</span>
            <span class="count">
              <b>
                <Signed value={(totals[team] ?? 0) - (points[team] ?? 0)} plus={false} />
              </b>
            </span>
          </p>
        );
      })}
    </div>
  );
}

function Trump({ study: { hand } }: { study: Study }) {
  const { turned, line } = hand;
  return (
    <div class="review-plate">
      {line.trump && (
        <p class="review-contract">
          <span>
            <Pip suit={line.trump} />
            <small>{common().trump}</small>
          </span>
        </p>
      )}
      <p class="review-turned">
        {turned ? felt().turned : felt().always}
        {turned && (
          <span role="img" aria-label={cardName(turned)}>
            <CardFace card={turned} />
          </span>
        )}
      </p>
    </div>
  );
}
