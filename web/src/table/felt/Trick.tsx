import { useRef } from "preact/hooks";
import { CardFace } from "../../shared/cards/Card";
import { cardName } from "../../shared/cards/names";
import { useFlight } from "../flight";
import type { Play } from "../scene";
import { placeOf, sideOf, type Viewpoint } from "../seats";
import "./Trick.css";
import { t } from "./words";

type Props = {
  /** Whose chair the trick is seen from. */
  from: Viewpoint;
  nameOf: (seat: number) => string;
  plays: Play[];
  best: number | null;
  tempo: number;
  sweeping?: boolean;
  /** My card, on its way before the table has confirmed it. */
  mine?: Play | null;
  /** Shows an empty place for my card. */
  inviting?: boolean;
  /** A card that the coach finds fault with, and its label. */
  fault?: { card: string; label: string };
  /** The hands are open, so a card that was not in sight comes from nowhere in particular. */
  open?: boolean;
};

/** Up to four cards in a cross, each before its player. The led card and the best are marked. */
export function Trick(props: Props) {
  const { plays, mine, inviting } = props;
  return (
    <ul class="trick" aria-label={t().trick}>
      {inviting && <li class="trick-card trick-gap" data-at="bottom" aria-hidden="true" />}
      {[...plays, ...(mine ? [mine] : [])].map((play) => (
        <TrickCard key={play[1]} trick={props} play={play} />
      ))}
    </ul>
  );
}

function TrickCard({ trick, play }: { trick: Props; play: Play }) {
  const { from, plays, best, tempo, sweeping, fault } = trick;
  const [seat, card] = play;
  const place = placeOf(from, seat);
  const ref = useRef<HTMLLIElement>(null);
  useFlight(ref, card, { tempo, from: trick.open ? null : place });
  const confirmed = play !== trick.mine;
  const led = play === plays[0];
  const marked = confirmed && seat === best && plays.length > 1;
  const faulty = fault?.card === card;
  const winner = plays.length === 4 ? t().wins : t().winning;
  const label = led ? t().led : faulty ? fault.label : marked && winner;
  return (
    <li
      ref={ref}
      class="trick-card"
      data-card={card}
      data-at={place}
      data-side={sideOf(from, seat)}
      data-best={marked}
      data-led={led}
      data-fault={faulty}
      data-swept={confirmed && sweeping && best !== null ? placeOf(from, best) : undefined}
    >
      <span class="visually-hidden">{`${trick.nameOf(seat)}: ${cardName(card)}`}</span>
      <CardFace card={card} />
      {label && <span class={marked ? "label label-side" : "label"}>{label}</span>}
    </li>
  );
}
