import { useRef } from "preact/hooks";
import { CardFace } from "../../cards/Card";
import { cardName } from "../../cards/names";
import { useFlight } from "../flight";
import type { Play } from "../scene";
import { type Dealt, placeOf, sideOf } from "../seats";
import { nameOrYou } from "../words";
import "./Trick.css";
import { t } from "./words";

type Props = {
  state: Dealt;
  plays: Play[];
  best: number | null;
  tempo: number;
  sweeping?: boolean;
  /** My card, on its way before the table has confirmed it. */
  mine?: Play | null;
  /** Shows an empty place for my card. */
  inviting?: boolean;
};

/** Up to four cards in a cross, each before its player. The led card and the best are marked. */
export function Trick({ state, plays, best, tempo, sweeping, mine, inviting }: Props) {
  const winner = plays.length === 4 ? t().wins : t().winning;
  const laid = plays.map(([seat, card], at): Laid => {
    const marked = seat === best && plays.length > 1;
    const label = at === 0 ? t().led : marked ? winner : undefined;
    return { seat, card, marked, label, sweptTo: sweeping ? best : null };
  });
  if (mine) laid.push({ seat: mine[0], card: mine[1], marked: false, sweptTo: null });
  return (
    <ul class="trick" aria-label={t().trick}>
      {inviting && <li class="trick-card trick-gap" data-at="bottom" aria-hidden="true" />}
      {laid.map((card) => (
        <TrickCard key={card.card} {...card} state={state} tempo={tempo} />
      ))}
    </ul>
  );
}

type Laid = { seat: number; card: string; marked: boolean; label?: string; sweptTo: number | null };

function TrickCard(props: Laid & { state: Dealt; tempo: number }) {
  const { state, seat, card, marked, label, sweptTo, tempo } = props;
  const place = placeOf(state, seat);
  const ref = useRef<HTMLLIElement>(null);
  useFlight(ref, card, { tempo, from: place });
  return (
    <li
      ref={ref}
      class="trick-card"
      data-card={card}
      data-at={place}
      data-side={sideOf(state, seat)}
      data-best={marked}
      data-led={label === t().led}
      data-swept={sweptTo === null ? undefined : placeOf(state, sweptTo)}
    >
      <span class="visually-hidden">{`${nameOrYou(state, seat)}: ${cardName(card)}`}</span>
      <CardFace card={card} />
      {label && <span class={marked ? "label label-side" : "label"}>{label}</span>}
    </li>
  );
}
