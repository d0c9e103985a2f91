import type { ComponentChildren } from "preact";
import type { Rules } from "../api/options";
import { CardFace } from "../cards/Card";
import { digits } from "../i18n";
import "./Guide.css";
import { t } from "./guideWords";
import { lineFor } from "./houseRules";

type SectionProps = { title: string; text: string[][]; children?: ComponentChildren };

/** `text` is paragraphs of sentences. */
export function Section({ title, text, children }: SectionProps) {
  return (
    <section class="guide-section">
      <h3>{title}</h3>
      {text.map((sentences) => (
        <p key={sentences[0]}>{sentences.join(" ")}</p>
      ))}
      {children}
    </section>
  );
}

/** How to play, told for exactly these rules. */
export function Guide({ rules }: { rules: Rules }) {
  const w = t();
  const lines = (...names: string[]) => names.map((rule) => lineFor(rules, rule));
  const table = <Section title={w.table} text={[[w.seats]]} />;
  const play = (opening: string[]) => (
    <Section title={w.play} text={[[...opening, w.follow], [w.trick]]}>
      <ExampleTrick />
    </Section>
  );
  if ("auction" in rules) {
    const failed = lines("failed_bid_multiplier", "defenders_gain");
    const lost = 9 * rules.failed_bid_multiplier;
    const sums = w.sums(lost, rules.defenders_gain === "penalty" ? lost : 5);
    return (
      <>
        {table}
        <Section
          title={w.bidding}
          text={[[w.auction], lines("auction", "all_pass"), [w.namesTrump]]}
        />
        {play(lines("first_lead_trump"))}
        <Section
          title={w.scoring}
          text={[[w.made], failed, [sums], lines("kaboot", "double_defenders_on_13")]}
        />
        <Section
          title={w.winning}
          text={[[w.teamWins(rules.target), ...lines("lose_at_minus_target")]]}
        />
      </>
    );
  }
  return (
    <>
      {table}
      <Section title={w.trump} text={[lines("trump_from")]} />
      <Section title={w.bidding} text={[[w.ownBids], [...lines("rising_minimums"), w.thrownIn]]} />
      {play([w.rightLeads])}
      <Section
        title={w.scoring}
        text={[[w.ownScore], lines("failed_bid_to_opponents", "bid_values")]}
      >
        {rules.bid_values === "400" && <ValuesOf400 />}
      </Section>
      <Section
        title={w.winning}
        text={[[w.playerWins(rules.target), ...lines("win_needs")], [w.tie]]}
      />
    </>
  );
}

function ExampleTrick() {
  return (
    <figure class="guide-trick felt">
      <div>
        {["S9", "SA", "H3", "S5"].map((card) => (
          <span key={card} class={card === "H3" ? "guide-winner" : undefined}>
            <CardFace card={card} />
          </span>
        ))}
      </div>
      <figcaption>{t().example}</figcaption>
    </figure>
  );
}

function ValuesOf400() {
  const rows = [
    [t().bid, [2, 3, 4, 5, 6, 7, 8, 9, "10+"]],
    [t().below30, [2, 3, 4, 10, 12, 14, 16, 27, 40]],
    [t().from30, [2, 3, 4, 5, 6, 14, 16, 27, 40]],
  ] as const;
  return (
    <table class="guide-values">
      <tbody>
        {rows.map(([name, values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value) => (
              <td key={value} dir="ltr">
                {digits(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
