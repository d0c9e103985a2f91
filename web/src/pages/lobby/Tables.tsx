import { useEffect, useId, useState } from "preact/hooks";
import { myTables } from "../../shared/api/tables";
import type { Listing, LobbyList } from "../../shared/generated/wire";
import { type ErrorCode, errorText, toTarget } from "../../shared/i18n";
import { gameName, gameOf, scoresBySeat, usualRules } from "../../shared/rules/games";
import { Avatar, Icon, isOurBot, Rated, Signed, seatName } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { t } from "./words";

type Props = {
  board: LobbyList | null;
  fault: ErrorCode | null;
  onOpen: () => void;
  onJoin: (table: string) => void;
};

export function Tables({ board, fault, onOpen, onJoin }: Props) {
  const [mine, setMine] = useState<string[]>([]);
  // Without it my own table offers "Join", which leads to my seat just the same.
  useEffect(
    () =>
      void myTables().then(
        (all) => setMine(all.map(({ id }) => id)),
        () => {},
      ),
    [],
  );
  return (
    <section class="lobby-tables" aria-busy={!board && !fault}>
      <header>
        <h2>{t().tables}</h2>
        <button type="button" class="button lobby-open" onClick={onOpen}>
          <Icon name="plus" />
          {t().open}
        </button>
      </header>
      {fault && (
        <p class="lobby-note" role="alert">
          {errorText(fault)}
        </p>
      )}
      {!fault && board?.tables.length === 0 && <p class="lobby-note">{t().none}</p>}
      <ul>
        {board?.tables.map((table) => (
          <Row key={table.id} table={table} mine={mine.includes(table.id)} onJoin={onJoin} />
        ))}
      </ul>
    </section>
  );
}

function stateOf({ status, free }: Listing): string {
  if (status === "waiting") return free ? t().openSeats(free) : t().starting;
  if (status === "finished") return t().betweenGames;
  return free ? t().botSeat : t().playing;
}

function Row({ table, mine, onJoin }: { table: Listing; mine: boolean; onJoin: Props["onJoin"] }) {
  const heading = useId();
  const unusual = table.house_rules || table.preset !== usualRules(gameOf(table)).preset;
  const mayJoin = !mine && table.free > 0;
  // Whoever opens a waiting room is offered its free seat, so there is nothing to watch yet.
  const mayWatch = !mine && table.watching && !(mayJoin && table.status === "waiting");
  return (
    <li class="lobby-table" data-table={table.id}>
      <div class="lobby-about" id={heading}>
        <h3>
          {gameName(table)} <small>{toTarget(table.target)}</small>
          {unusual && <small>{t().houseRules}</small>}
        </h3>
        <p data-free={table.free > 0}>{stateOf(table)}</p>
      </div>
      <div class="lobby-actions">
        {mine && (
          <Link class="button lobby-join" href={`/t/${table.id}`}>
            {t().goBack}
          </Link>
        )}
        {mayWatch && (
          <Link class="button lobby-watch" label={t().watch} href={`/t/${table.id}`}>
            <Icon name="eye" />
            {!mayJoin && t().watch}
          </Link>
        )}
        {mayJoin && (
          <button
            type="button"
            class="button lobby-join"
            aria-describedby={heading}
            onClick={() => onJoin(table.id)}
          >
            {t().join}
          </button>
        )}
      </div>
      {[0, 1].map((team) => (
        <Pair key={team} table={table} team={team} />
      ))}
    </li>
  );
}

/** Two partners, with their score or, where each has their own, with both. */
function Pair({ table, team }: { table: Listing; team: number }) {
  const { seats, scores, status } = table;
  const score = (side: number) =>
    status !== "waiting" && (
      <b class="lobby-score">
        <Signed value={scores[side] ?? 0} plus={false} />
      </b>
    );
  return (
    <div class="lobby-team" data-team={team}>
      <div>
        {[team, team + 2].map((seat) => (
          <p key={seat} data-person={!!seats[seat] && !seats[seat].bot}>
            {!seats[seat] ? (
              <span class="lobby-vacant" />
            ) : seats[seat].bot ? (
              <Icon name="bot" />
            ) : (
              <Avatar seat={seat} side={team ? "them" : "us"} />
            )}
            <bdi>{isOurBot(seats[seat]) ? t().bot : seatName(table, seat)}</bdi>
            <Rated sitter={seats[seat]} />
            {scoresBySeat(table) && score(seat)}
          </p>
        ))}
      </div>
      {!scoresBySeat(table) && score(team)}
    </div>
  );
}
