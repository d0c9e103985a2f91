import { Call } from "../../shared/cards/calls";
import { sideOf, type Viewpoint } from "../seats";
import "./Auction.css";
import { t } from "./words";

type Props = {
  from: Viewpoint;
  nameOf: (seat: number) => string;
  dealer: number;
  calls: [seat: number, call: string][];
};

/** Every call of an auction in which each seat speaks in turn, a column a seat. It is for paper. */
export function Auction({ from, nameOf, dealer, calls }: Props) {
  if (!calls.length) return <p>{t().noCalls}</p>;
  const seats = [1, 2, 3, 4].map((step) => (dealer + step) % 4);
  const rounds = Array.from({ length: Math.ceil(calls.length / 4) }, (_, round) =>
    calls.slice(4 * round, 4 * round + 4),
  );
  return (
    <table class="auction">
      <thead>
        <tr>
          {seats.map((seat) => (
            <th key={seat} scope="col" data-side={sideOf(from, seat)}>
              {nameOf(seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round, at) => (
          <tr key={at}>
            {round.map(([seat, call]) => (
              <td key={seat} data-call={call}>
                <Call call={call} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
