import { useLayoutEffect, useRef } from "preact/hooks";
import { options } from "../../shared/api/options";
import type { Listing, MatchTicket, StillSearching } from "../../shared/generated/wire";
import { errorText, isolated, toTarget } from "../../shared/i18n";
import { gameName } from "../../shared/rules";
import { gameOf, usualRules } from "../../shared/rules/games";
import { Invitation } from "../../shared/share";
import { Avatar, Icon } from "../../shared/ui";
import { withRoom } from "./board";
import type { Search } from "./search";
import { t } from "./words";

/** Me, any friend who came with me, and then the others, whose sides only the table decides. */
const SEATS = [0, 2, 1, 3];

function news(
  { pair }: MatchTicket,
  wait: StillSearching | null,
): [headline: string, more: string] {
  const partner = wait?.partner;
  if (pair && !partner) return [t().invitePartner, t().inviteHint];
  const name = partner?.name ? isolated(partner.name) : t().yourFriend;
  if (partner && !partner.present) return [t().waitingFor(name), t().partnerAway];
  const found = t().found(wait?.people ?? 1);
  return [t().looking, partner ? `${found} ${t().partnerIs(name)}` : found];
}

type Props = {
  search: Search;
  tables: Listing[];
  onJoin: (table: string) => void;
  onCancel: () => void;
};

export function Searching({ search, tables, onJoin, onCancel }: Props) {
  const { ticket } = search;
  const [wait, fault, offer] = [search.wait.value, search.fault.value, options.value];
  const people = wait?.people ?? 1;
  const [headline, more] = news(ticket, wait);
  const { target } = usualRules(gameOf(ticket));
  const offerBots = wait?.offer_bots && people < 4;
  // Otherwise people who come a minute apart would each play alone with bots.
  const vacancy = offerBots && !ticket.pair && withRoom(tables, ticket.preset, target);
  // The button that was pressed has gone, and the focus with it.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus(), []);
  return (
    <section class="lobby-match lobby-searching paper" ref={card} tabIndex={-1}>
      <p class="field-hint">
        {gameName(ticket)}
        {target && ` · ${toTarget(target)}`}
      </p>
      <div class="lobby-company" aria-hidden="true">
        {SEATS.map((seat, count) =>
          count < people ? (
            <Avatar
              key={seat}
              seat={seat}
              side={count < (ticket.pair ? 2 : 1) ? "us" : "unknown"}
            />
          ) : (
            <span key={seat} class="lobby-vacant" />
          ),
        )}
      </div>
      <div role="status">
        <h2>{headline}</h2>
        <p class={fault ? "field-error" : "field-hint"}>{fault ? errorText(fault) : more}</p>
        {offerBots && <p class="lobby-quiet">{vacancy ? t().vacancy : t().quiet}</p>}
      </div>
      {ticket.pair && !wait?.partner && offer && (
        <Invitation
          path={`/lobby#${ticket.pair}`}
          code={ticket.code ?? ""}
          options={offer}
          urgent
        />
      )}
      {vacancy && (
        <button type="button" class="button brass lobby-vacancy" onClick={() => onJoin(vacancy.id)}>
          {t().joinThem}
        </button>
      )}
      {offerBots && (
        <button
          type="button"
          class={vacancy ? "button lobby-bots" : "button brass lobby-bots"}
          aria-busy={search.wantsBots.value}
          onClick={() => search.acceptBots()}
        >
          <Icon name="bot" />
          {t().withBots[4 - people]}
        </button>
      )}
      <button type="button" class="button lobby-cancel" onClick={onCancel}>
        {t().cancel}
      </button>
    </section>
  );
}
