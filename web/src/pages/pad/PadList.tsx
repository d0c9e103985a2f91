import { useEffect, useState } from "preact/hooks";
import { weekday } from "../../shared/i18n/dates";
import { allKept, enqueue, isMine, type Kept, newId } from "../../shared/pads/kept";
import { navigate } from "../../shared/router";
import { gameName } from "../../shared/rules/games";
import { Icon, Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Page } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/useTitle";
import { columnsOf, gamesOf, setUp, sideOf, type Terms } from "./games";
import { columnName } from "./names";
import "./PadList.css";
import { refreshAll } from "./sync";
import { TermsSheet } from "./TermsSheet";
import { t } from "./words";

export function PadList() {
  const [starting, setStarting] = useState(false);
  useTitle(t().title);
  useEffect(() => {
    // With no connection, the pads kept in this browser are the list.
    const refresh = () => void refreshAll().catch(() => {});
    refresh();
    addEventListener("online", refresh);
    return () => removeEventListener("online", refresh);
  }, []);

  const pads = allKept();
  const latest = pads.find(isMine);
  const start = (terms: Terms) => {
    const pad = newId();
    enqueue(pad, setUp(newId(), newId(), terms));
    navigate(`/pad/${pad}`);
  };
  return (
    <Page class="scorepad" title={t().title}>
      <main class="felt">
        <div class="scorepad-welcome">
          <Icon name="score-pad" />
          <h2>{t().headline}</h2>
          <p>{t().about}</p>
        </div>
        {pads.length > 0 && (
          <ul class="scorepad-recent" aria-label={t().recent}>
            {pads.map((pad) => (
              <Recent key={pad.id} pad={pad} />
            ))}
          </ul>
        )}
      </main>
      <div class="inlay" />
      <footer class="scorepad-foot walnut">
        <div class="scorepad-buttons">
          <button type="button" class="button brass" onClick={() => setStarting(true)}>
            <Icon name="plus" />
            {t().newPad}
          </button>
        </div>
      </footer>
      {starting && (
        <TermsSheet
          title={t().newPad}
          action={t().start}
          from={latest && gamesOf(latest).at(-1)}
          onDone={start}
          onClose={() => setStarting(false)}
        />
      )}
    </Page>
  );
}

function Recent({ pad }: { pad: Kept }) {
  const games = gamesOf(pad);
  const game = games.at(-1);
  if (!game) return null;
  const facts = [
    pad.waiting.length ? t().waiting : weekday(pad.view?.changed ?? 0),
    games.length > 1 && t().games(games.length),
    !isMine(pad) && t().following,
  ];
  return (
    <li>
      <Link class="paper" href={`/pad/${pad.id}`}>
        <p>
          <b>{gameName(game.rules)}</b>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </p>
        <p>
          {columnsOf(game).map((at) => (
            <span key={at} data-side={sideOf(at)}>
              <bdi>{columnName(game, at)}</bdi>
              <b>
                <Signed value={game.totals[at] ?? 0} plus={false} />
              </b>
            </span>
          ))}
        </p>
      </Link>
    </li>
  );
}
