import type { Past, PastGame } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { dayAndTime } from "../../shared/i18n/dates";
import { reviewLink } from "../../shared/reviewLinks";
import { gameName } from "../../shared/rules";
import { standings } from "../../shared/rules/standing";
import { Icon, Signed, seatName } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import "./GameList.css";
import { t } from "./words";

export function GameList({ past }: { past: Past }) {
  const { page, pages } = past;
  return (
    <section class="paper games-list">
      <h2>{t().past}</h2>
      <p class="field-hint" role="status">
        {past.behind ? t().catchingUp : t().pastHint}
      </p>
      <ol>
        {past.games.map((game) => (
          <li key={game.id}>
            <Row game={game} />
          </li>
        ))}
      </ol>
      {pages > 1 && (
        <nav aria-label={t().pages}>
          {page > 1 && (
            <Link class="button" href={page > 2 ? `/games/${page - 1}` : "/games"}>
              <Icon name="previous" />
              {t().newer}
            </Link>
          )}
          <span>{t().pageOf(page, pages)}</span>
          {page < pages && (
            <Link class="button" href={`/games/${page + 1}`}>
              {t().older}
              <Icon name="next" />
            </Link>
          )}
        </nav>
      )}
    </section>
  );
}

function Row({ game }: { game: PastGame }) {
  const table = game.table && `/t/${game.table}`;
  const href = game.reviewable ? reviewLink(game.id, { seat: game.you }) : null;
  return (
    <>
      {href ? (
        <Link class="past-game" href={href}>
          <About game={game} />
          <Icon name="next" />
        </Link>
      ) : (
        <div class="past-game past-unplayed">
          <About game={game} />
        </div>
      )}
      {table && (
        <Link class="button past-return" href={table}>
          {t().toTable}
        </Link>
      )}
    </>
  );
}

function About({ game }: { game: PastGame }) {
  const { you, outcome } = game;
  const name = (away: number) => isolated(seatName(game, (you + away) % 4));
  const withPeople = game.seats.some((sitter, seat) => seat !== you && !sitter?.bot);
  const scores = (game.reviewable ? standings(game, you) : []).map(({ side, label, score }) => (
    <span key={label} class={`past-score past-${side}`}>
      <b>
        <Signed value={score} plus={false} />
      </b>
      <small>{label}</small>
    </span>
  ));
  // Three figures would leave the text beside them no room on a phone.
  const below = scores.length > 2;
  return (
    <>
      <span class="past-about">
        <span>
          <b class={`past-outcome past-${outcome}`}>{t().outcomes[outcome]}</b>{" "}
          <b>{gameName(game)}</b>
        </span>
        <small>{withPeople ? t().company(name(2), name(1), name(3)) : t().withBots}</small>
        <small>{`${dayAndTime(game.at)} · ${t().hands(game.hands)}`}</small>
        {game.part_of && <small>{t().partOf[game.part_of]}</small>}
        {below && <span class="past-own-scores">{scores}</span>}
      </span>
      {!below && scores}
    </>
  );
}
