import type { ComponentChildren, ComponentType } from "preact";
import { CardFace } from "../cards/Card";
import { FIGURES } from "../generated/catalogue";
import { digits } from "../i18n";
import { type Game, gameOf, type Rules, settingOf } from "./games";
import "./Guide.css";
import { t } from "./guideWords";
import { lineFor } from "./houseRules";

type SectionProps = { title: string; text: string[][]; children?: ComponentChildren };

/** `text` is paragraphs of sentences. */
export function Section({ title, text, children }: SectionProps) {
  return (
    <section class="guide-section">
      <h3>{title}</h3>
      {text
        .filter((sentences) => sentences.length)
        .map((sentences) => (
          <p key={sentences[0]}>{sentences.join(" ")}</p>
        ))}
      {children}
    </section>
  );
}

type Props = { rules: Rules };

const GUIDES: Record<Game, ComponentType<Props>> = {
  tarneeb: TarneebGuide,
  syrian41: OwnBidsGuide,
  "400": OwnBidsGuide,
  egyptian: EgyptianGuide,
};

/** How to play, told for exactly these rules. */
export function Guide({ rules }: Props) {
  const OfTheGame = GUIDES[gameOf(rules)];
  return (
    <>
      <Section title={t().table} text={[[t().seats]]} />
      <OfTheGame rules={rules} />
    </>
  );
}

const linesFor =
  (rules: Rules) =>
  (...names: string[]) =>
    names.map((rule) => lineFor(rules, rule));

/** The line of a rule that is worth telling only where it is in use. */
const ifOn = (rules: Rules, rule: string) => (settingOf(rules, rule) ? [lineFor(rules, rule)] : []);

function Playing({ opening }: { opening: string[] }) {
  return (
    <Section title={t().play} text={[[...opening, t().follow], [t().trick]]}>
      <ExampleTrick />
    </Section>
  );
}

function TarneebGuide({ rules }: Props) {
  const [w, lines] = [t(), linesFor(rules)];
  const failed = lines("failed_bid_multiplier", "defenders_gain");
  const lost = 9 * Number(settingOf(rules, "failed_bid_multiplier"));
  const sums = w.sums(lost, settingOf(rules, "defenders_gain") === "penalty" ? lost : 5);
  return (
    <>
      <Section
        title={w.bidding}
        text={[
          [w.auction],
          lines("auction", "all_pass"),
          ifOn(rules, "weak_hand"),
          [w.namesTrump, ...ifOn(rules, "no_trump")],
        ]}
      />
      <Playing opening={lines("first_lead_trump")} />
      <Section
        title={w.scoring}
        text={[
          [w.made],
          failed,
          [sums],
          [...lines("kaboot", "double_defenders_on_13"), ...ifOn(rules, "defenders_kaboot")],
        ]}
      />
      <Section
        title={w.winning}
        text={[[w.teamWins(rules.target), ...lines("lose_at_minus_target")]]}
      />
    </>
  );
}

function EgyptianGuide({ rules }: Props) {
  const [w, lines] = [t(), linesFor(rules)];
  const order = [
    ...lines("suit_order"),
    ...(settingOf(rules, "no_trump") ? [w.noTrumpHighest] : []),
  ];
  const sums = w.doubledSums(settingOf(rules, "doubling") === "both" ? 12 : 6);
  return (
    <>
      <Section
        title={w.bidding}
        text={[
          [w.suitBids],
          order,
          [w.doubles, ...ifOn(rules, "redouble")],
          lines("auction_end", "all_pass"),
          ifOn(rules, "weak_hand"),
        ]}
      />
      <Playing opening={[w.lastBid, ...ifOn(rules, "no_trump")]} />
      <Section
        title={w.scoring}
        text={[
          [w.made, w.failed],
          [...lines("doubling"), sums],
          [...lines("kaboot"), ...ifOn(rules, "defenders_kaboot")],
        ]}
      />
      <Section
        title={w.winning}
        text={[[w.teamWins(rules.target), ...lines("lose_at_minus_target")]]}
      />
    </>
  );
}

function OwnBidsGuide({ rules }: Props) {
  const [w, lines] = [t(), linesFor(rules)];
  return (
    <>
      <Section title={w.trump} text={[lines("trump_from")]} />
      <Section title={w.bidding} text={[[w.ownBids], [...lines("rising_minimums"), w.thrownIn]]} />
      <Playing opening={[w.rightLeads]} />
      <Section
        title={w.scoring}
        text={[[w.ownScore], lines("failed_bid_to_opponents", "bid_values")]}
      >
        {settingOf(rules, "bid_values") === "400" && <ValuesOf400 />}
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
  const { bids, early, late } = FIGURES.values_400;
  const rows = [
    [t().bid, [...bids.slice(0, -1), `${bids.at(-1)}+`]],
    [t().below30, early],
    [t().from30, late],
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
