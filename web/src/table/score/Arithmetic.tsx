import { Contract } from "../../shared/cards/calls";
import type { Result } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { Signed } from "../../shared/ui";
import { Team } from "../parts";
import { type Dealt, pairOn, SIDES, scoresAlone, sideOf, teamTricks } from "../seats";
import { nameOrYou } from "../words";
import "./Arithmetic.css";
import { remarks } from "./verdict";
import { t } from "./words";

/** What each team, or each player, bid and took, and the sum that follows. */
export function Arithmetic({ state, result }: { state: Dealt; result: Result }) {
  const own = scoresAlone(state);
  const declarer = result.declarer ?? 0;
  const seats = own ? SIDES.flatMap((side) => pairOn(state, side)) : [declarer, (declarer + 1) % 4];
  return (
    <div class="arithmetic" data-own={own}>
      {seats.map((seat) => {
        const side = sideOf(state, seat);
        const column = own ? seat : seat % 2;
        const bid = result.bids[seat] ?? null;
        const took = own ? (result.tricks[seat] ?? 0) : teamTricks(result.tricks, column);
        return (
          <p key={seat} class="arithmetic-line" data-side={side}>
            <b class="arithmetic-who">
              {own ? (
                nameOrYou(state, seat)
              ) : (
                <Team state={state} side={side} word={t().sides[side]} />
              )}
            </b>
            {bid === null ? (
              <span>{t().onlyTook(took)}</span>
            ) : (
              <span>
                {t().didBid}{" "}
                <Contract bid={bid} trump={own ? "" : (result.trump ?? "")} stake={result.stake} />
                {t().andTook(took)}
              </span>
            )}
            <Sum points={result.points[column] ?? 0} total={result.totals[column] ?? 0} />
          </p>
        );
      })}
      {remarks(state, result).map((remark) => (
        <p key={remark} class="arithmetic-remark">
          {remark}
        </p>
      ))}
    </div>
  );
}

function Sum({ points, total }: { points: number; total: number }) {
  return (
    <span class="arithmetic-sum">
      <span dir="ltr">
        <Signed value={total - points} plus={false} />{" "}
        <span class="points" data-sign={Math.sign(points)}>
          {`${points < 0 ? "−" : "+"} ${digits(Math.abs(points))}`}
        </span>
        {" = "}
        <b>
          <Signed value={total} plus={false} />
        </b>
      </span>
    </span>
  );
}
