import { errorText } from "../../shared/i18n";
import { reviewLink } from "../../shared/reviewLinks";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Page } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/useTitle";
import { common } from "../../table/words";
import { GameList } from "./GameList";
import "./games.css";
import { MyData } from "./MyData";
import { Progress } from "./Progress";
import { usePast } from "./past";
import { t } from "./words";

export default function MyGames({ id }: { id: string }) {
  const [past, error, retry] = usePast(/^[1-9]\d{0,5}$/.test(id) ? Number(id) : 1);
  useTitle(t().title);
  const any = !!past?.games.length;
  return (
    <Page class="games-page" title={t().title} back="/me">
      <main class="felt" aria-busy={!past && !error}>
        <div class="games-sheets" data-progress={any && !!past.trend} data-failed={!!error}>
          {error && (
            <section class="paper games-message" role="alert">
              <p>{errorText(error)}</p>
              {error !== "barred" && (
                <button type="button" class="button" onClick={retry}>
                  {common().retry}
                </button>
              )}
            </section>
          )}
          {any && past.trend && <Progress trend={past.trend} />}
          {any && <GameList past={past} />}
          {past && !any && !past.behind && <NoGames />}
          {(past || error) && (
            <footer class="games-foot">
              <Link class="button" href={reviewLink("")}>
                <Icon name="upload" />
                {t().openRecord}
              </Link>
              <MyData />
            </footer>
          )}
        </div>
      </main>
    </Page>
  );
}

function NoGames() {
  return (
    <section class="paper games-message">
      <svg class="games-logo" aria-hidden="true">
        <use href="#logo" />
      </svg>
      <h2>{t().none}</h2>
      <p>{t().noneHint}</p>
      <Link class="button brass" href="/">
        {t().play}
      </Link>
    </section>
  );
}
