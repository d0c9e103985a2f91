import { Avatar, Signed } from "../../shared/ui";
import { byTeam, seatsOf, sideOf, type Terms } from "./games";
import { columnName } from "./names";
import { t } from "./words";

type Props = {
  game: Terms;
  problem?: string | null;
  onWaive?: () => void;
  points?: number[] | null;
  hint: string;
};

/** What is wrong with the hand being entered, or what it will score, or what it still needs. */
export function Verdict({ game, problem, onWaive, points, hint }: Props) {
  const teams = byTeam(game);
  return (
    <div class="scorepad-verdict" role="status" data-seats={!teams && !problem && !!points}>
      {problem ? (
        <p class="field-error">
          {problem}{" "}
          {onWaive && (
            <button type="button" class="link" onClick={onWaive}>
              {t().waive}
            </button>
          )}
        </p>
      ) : points ? (
        points.map((value, column) => (
          <p key={column} data-side={sideOf(column)}>
            {teams &&
              seatsOf(game, column).map((seat) => (
                <Avatar key={seat} seat={seat} side={sideOf(seat)} />
              ))}
            <bdi class="visually-hidden">{columnName(game, column)} </bdi>
            <b>
              <Signed value={value} />
            </b>
          </p>
        ))
      ) : (
        <p class="field-hint">{hint}</p>
      )}
    </div>
  );
}
