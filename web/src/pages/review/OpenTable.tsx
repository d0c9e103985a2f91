import { NO_TRUMP } from "../../shared/cards/deck";
import { scoresBySeat } from "../../shared/rules";
import { Signed } from "../../shared/ui";
import { useSize } from "../../shared/ui/useSize";
import { Cloth } from "../../table/felt/Cloth";
import { ContractPlate, TeamTricks, TrumpPlate, TrumpSource } from "../../table/felt/plates";
import { t as felt } from "../../table/felt/words";
import { SIDES, teamTricks } from "../../table/seats";
import { common } from "../../table/words";
import { Middle } from "./Middle";
import { OpenHand } from "./OpenHand";
import "./OpenTable.css";
import { isMine, nameAt, type Study, sideAt } from "./study";
import { actionName } from "./telling";
import { t } from "./words";

/** The table's own cloth, plate and trick, with all four hands open around them. */
export function OpenTable({ study }: { study: Study }) {
  const { hand, place } = study;
  const last = hand.turns[place.step - 1];
  const box = useSize((width, height) => ({
    narrow: width < 480,
    wide: width >= 1.5 * height || width >= 700 || height < 270,
    large: width >= 820 && height >= 460,
  }));
  return (
    <div class="review-frame">
      <Cloth />
      <div class="review-felt" ref={box}>
        <div
          class="review-table"
          data-long-bid={hand.line.stake > 1 || hand.line.trump === NO_TRUMP}
        >
          <Plate study={study} />
          {[0, 1, 2, 3].map((away) => (
            <OpenHand key={away} study={study} seat={(place.seat + away) % 4} />
          ))}
          <Middle study={study} />
        </div>
      </div>
      <p class="visually-hidden" role="status">
        {last && `${nameAt(study, last.seat)}: ${actionName(last.phase, last.action)}`}
      </p>
    </div>
  );
}

function Plate({ study }: { study: Study }) {
  const { hand, moment, place, replay } = study;
  const { declarer, bids, trump, stake } = hand.line;
  if (scoresBySeat(replay.rules)) {
    return (
      <TrumpPlate trump={trump}>
        <TrumpSource turned={hand.turned}>{felt().turned}</TrumpSource>
      </TrumpPlate>
    );
  }
  if (!moment.settled || declarer === null) return <Before study={study} />;
  const whose = isMine(study, declarer) ? "mine" : sideAt(study, declarer);
  return (
    <ContractPlate
      figure={bids[declarer] ?? 0}
      caption={felt().whose[whose]}
      trump={trump}
      stake={stake}
    >
      {SIDES.map((side, away) => {
        const team = (place.seat + away) % 2;
        const taken = teamTricks(moment.taken, team);
        return (
          <TeamTricks key={side} side={side} taken={taken} needs={hand.needs[team] ?? 0}>
            <span>{felt().tricks[side]}</span>
          </TeamTricks>
        );
      })}
    </ContractPlate>
  );
}

/** Until there is a contract, the score that the bids were made at. */
function Before({ study }: { study: Study }) {
  const { totals, points } = study.hand.line;
  return (
    <ContractPlate figure={study.replay.rules.target} caption={t().target} trump={null}>
      {SIDES.map((side, away) => {
        const team = (study.place.seat + away) % 2;
        return (
          <p key={side} class="plate-team review-score" data-side={side}>
            <span>{common()[side]}</span>
            <span class="count">
              <b>
                <Signed value={(totals[team] ?? 0) - (points[team] ?? 0)} plus={false} />
              </b>
            </span>
          </p>
        );
      })}
    </ContractPlate>
  );
}
