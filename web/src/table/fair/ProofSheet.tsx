import { Pip } from "../../shared/cards/Card";
import type { State } from "../../shared/generated/wire";
import { Sheet, seatName } from "../../shared/ui";
import "./fair.css";
import { type Check, type Finished, SUITS } from "./verify";
import { t } from "./words";

export type Checked = { check: Check; deal: Finished };

type Props = Checked & { seats: State["seats"]; onClose: () => void };

function finding(check: Check): string {
  if (check.verdict === "failed") return `${t().faults[check.fault]} ${t().warning}`;
  if (check.verdict === "verified") return t().good;
  return t()[check.why];
}

export function ProofSheet({ check, deal, seats, onClose }: Props) {
  const { proof } = deal;
  return (
    <Sheet title={t()[check.verdict]} onClose={onClose}>
      <div class="proof">
        <p class="proof-finding" data-verdict={check.verdict}>
          {finding(check)}
        </p>
        <h3>{t().hands}</h3>
        <div class="proof-hands">
          {deal.hands.map((hand, seat) => (
            <section key={seat}>
              <b>
                <bdi>{seatName({ seats }, seat)}</bdi>
              </b>
              {SUITS.map((suit, at) => (
                <p key={suit} dir="ltr">
                  <Pip suit={suit} />
                  {[...(hand.split(".")[at] || "–")].join(" ").replace("T", "10")}
                </p>
              ))}
            </section>
          ))}
        </div>
        <h3>{t().how}</h3>
        <ol>
          {t().steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p class="proof-limits">{t().limits}</p>
        <details>
          <summary>{t().numbers}</summary>
          <dl>
            <dt>{t().deal}</dt>
            <dd>{`${proof.label} ${proof.number}`}</dd>
            <dt>{t().commitment}</dt>
            <dd>{proof.commitment}</dd>
            <dt>{t().secret}</dt>
            <dd>{proof.secret}</dd>
            <dt>{t().seeds}</dt>
            <dd>{proof.seeds.join("\n")}</dd>
          </dl>
        </details>
      </div>
    </Sheet>
  );
}
