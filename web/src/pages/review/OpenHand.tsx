import { useRef } from "preact/hooks";
import { CardFace } from "../../shared/cards/Card";
import { cardName } from "../../shared/cards/names";
import { levelName } from "../../shared/i18n";
import { scoresBySeat } from "../../shared/rules";
import { settings } from "../../shared/settings/settings";
import { Avatar, Icon, Signed } from "../../shared/ui";
import { arrange } from "../../table/arrange";
import { t as felt } from "../../table/felt/words";
import { useFlight } from "../../table/flight";
import { Count } from "../../table/parts";
import { isFault } from "./decisions";
import { chairOf, nameAt, playerAt, type Study, sideAt } from "./study";
import { t } from "./words";

/** A player and their cards. Choosing the player reviews their decisions. */
export function OpenHand({ study, seat }: { study: Study; seat: number }) {
  const { hand, moment, focus, place, go } = study;
  const gone = moment.gone[seat] ?? [];
  const left = (hand.cards[seat] ?? []).filter((card) => !gone.includes(card));
  const better = focus && isFault(focus) && focus.judgement?.best;
  const side = sideAt(study, seat);
  const bot = playerAt(study, seat)?.bot;
  const name = nameAt(study, seat);
  const before = (hand.line.totals[seat] ?? 0) - (hand.line.points[seat] ?? 0);
  return (
    <div class="review-seat" data-at={chairOf(study, seat)} data-side={side}>
      <button
        type="button"
        class="review-player"
        aria-pressed={seat === place.seat}
        title={t().reviewSeat}
        onClick={() => go({ seat })}
      >
        <span class="review-portrait">
          <Avatar seat={seat} side={side} />
          {bot && (
            <span role="img" aria-label={`${felt().bot}: ${levelName(bot)}`}>
              <Icon name="bot" />
            </span>
          )}
        </span>
        <span class="review-name">
          <b dir="auto">{name.replace(/[\u2068\u2069]/g, "")}</b>
          {scoresBySeat(study.replay.rules) &&
            (moment.settled ? (
              <Count taken={moment.taken[seat] ?? 0} needs={hand.needs[seat] ?? 0} />
            ) : (
              <span class="count">
                {felt().score} <Signed value={before} plus={false} />
              </span>
            ))}
        </span>
      </button>
      <ul class="review-cards" aria-label={name}>
        {arrange(left, gone, settings.value.ascending).map(({ card }) => (
          <Held key={card} card={card} better={card === better} />
        ))}
      </ul>
    </div>
  );
}

function Held({ card, better }: { card: string; better: boolean }) {
  const ref = useRef<HTMLSpanElement>(null);
  useFlight(ref, card, { tempo: 1, from: null });
  return (
    <li data-card={card} data-better={better}>
      <span ref={ref} role="img" aria-label={cardName(card)}>
        <CardFace card={card} />
      </span>
      {better && <b class="label">{t().better}</b>}
    </li>
  );
}
