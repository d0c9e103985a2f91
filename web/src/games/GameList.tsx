import { isolated } from "../i18n";
import { dayAndTime } from "../i18n/dates";
import { reviewLink } from "../review/links";
import { gameName } from "../rules";
import { common } from "../table/words";
import { Icon, Signed, seatName } from "../ui";
import { Link } from "../ui/Link";
import { standing } from "../ui/standing";
import type { Past, PastGame } from "./past";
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
  const { you, outcome } = game;
  const name = (away: number) => isolated(seatName(game, (you + away) % 4));
  const withPeople = game.seats.some((sitter, seat) => seat !== you && !sitter?.bot);
  return (
    <Link class="past-game" href={reviewLink(game.id, { seat: you })}>
      <span class="past-about">
        <span>
          <b class={`past-outcome past-${outcome}`}>{t().outcomes[outcome]}</b>{" "}
          <b>{gameName(game)}</b>
        </span>
        <small>{withPeople ? t().company(name(2), name(1), name(3)) : t().withBots}</small>
        <small>{`${dayAndTime(game.at)} · ${t().hands(game.hands)}`}</small>
      </span>
      {(["us", "them"] as const).map((side, away) => (
        <span key={side} class={`past-score past-${side}`}>
          <b>
            <Signed value={standing(game.scores, you + away)} plus={false} />
          </b>
          <small>{common()[side]}</small>
        </span>
      ))}
      <Icon name="next" />
    </Link>
  );
}
