import type { Standing } from "../../shared/generated/wire";
import { Action } from "./parts";
import { SEATS } from "./question";
import { t } from "./words";

type Turn = [seat: number, action: string];

/** The calls and the tricks so far, with a column for each seat. */
export function Story({ standing: { calls, plays, winners } }: { standing: Standing }) {
  if (!calls.length && !plays.length) return null;
  const rounds: Turn[][] = [];
  for (const call of calls) {
    const last = rounds.at(-1);
    if (last?.every(([seat]) => seat < call[0])) last.push(call);
    else rounds.push([call]);
  }
  const tricks = Array.from({ length: Math.ceil(plays.length / 4) }, (_, at) =>
    plays.slice(4 * at, 4 * at + 4),
  );
  return (
    <table class="position-story">
      <thead>
        <tr>
          {SEATS.map((seat) => (
            <th key={seat} scope="col">
              {t().seats[seat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round, at) => (
          <Row key={at} turns={round} />
        ))}
      </tbody>
      <tbody>
        {tricks.map((trick, at) => (
          <Row key={at} turns={trick} leader={trick[0]?.[0]} winner={winners[at]} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ turns, leader, winner }: { turns: Turn[]; leader?: number; winner?: number }) {
  const actions = new Map(turns);
  return (
    <tr>
      {SEATS.map((seat) => (
        <td key={seat} data-won={seat === winner}>
          {actions.has(seat) && <Action action={actions.get(seat) ?? ""} />}
          {seat === leader && <small> {t().led}</small>}
          {seat === winner && <span class="visually-hidden"> {t().won}</span>}
        </td>
      ))}
    </tr>
  );
}
