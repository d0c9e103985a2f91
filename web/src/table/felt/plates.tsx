/** The plate that says what a hand is about. The table and the review both draw it. */

import type { ComponentChildren } from "preact";
import { CardFace, Pip } from "../../shared/cards/Card";
import { Stake } from "../../shared/cards/calls";
import { cardName } from "../../shared/cards/names";
import { digits } from "../../shared/i18n";
import { Count, Marks } from "../parts";
import type { Side } from "../seats";
import { common } from "../words";
import "./Plate.css";
import { t } from "./words";

type Props = { trump: string | null; children: ComponentChildren };

type ContractProps = Props & {
  figure: number;
  caption: string;
  stake?: number;
  onOpen?: () => void;
};

/** A figure, such as the bid, between the two teams, which are the `children`. */
export function ContractPlate({
  figure,
  caption,
  stake = 1,
  trump,
  onOpen,
  children,
}: ContractProps) {
  const Card = onOpen ? "button" : "p";
  const opens = onOpen && { onClick: onOpen, title: t().auction, "aria-keyshortcuts": "A" };
  return (
    <div class="plate plate-contract">
      <Card class="plate-card" {...opens}>
        <span>
          <b>
            {digits(figure)}
            <Stake stake={stake} />
          </b>
          {caption}
        </span>
        {trump && <Trump trump={trump} />}
      </Card>
      {children}
    </div>
  );
}

type TeamProps = { side: Side; taken: number; needs: number; children: ComponentChildren };

/** `children` name the team. */
export function TeamTricks({ side, taken, needs, children }: TeamProps) {
  return (
    <p class="plate-team" data-side={side}>
      {children}
      <Count taken={taken} needs={needs} />
      <Marks taken={taken} needs={needs} />
    </p>
  );
}

/** For a game whose trump comes with the deal. */
export function TrumpPlate({ trump, children }: Props) {
  return (
    <div class="plate plate-trump">
      <p class="plate-card">{trump && <Trump trump={trump} />}</p>
      {children}
    </div>
  );
}

type SourceProps = { turned: string | null; played?: boolean; children: ComponentChildren };

/** Where the trump came from: a turned card, with `children` to explain it, or the rules. */
export function TrumpSource({ turned, played, children }: SourceProps) {
  if (!turned) return <p class="plate-always">{t().always}</p>;
  return (
    <div class="plate-turned" data-played={played}>
      {children}
      <span role="img" aria-label={cardName(turned)}>
        <CardFace card={turned} />
      </span>
    </div>
  );
}

function Trump({ trump }: { trump: string }) {
  return (
    <span>
      <Pip suit={trump} />
      <span class="plate-word">{common().trump}</span>
    </span>
  );
}
