import { useEffect, useState } from "preact/hooks";
import { me } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import { CardBack } from "../../shared/cards/Card";
import type { DayPage, Progress, Tile } from "../../shared/generated/wire";
import { day as dayName, noonOf } from "../../shared/i18n/dates";
import { NameSheet } from "../../shared/player";
import { questionOf } from "../../shared/puzzles";
import { navigate } from "../../shared/router";
import type { Game } from "../../shared/rules";
import { notePlayedToday } from "../../shared/tabs/news";
import { GameChoice, Panel, Panels, Row, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { NotFound } from "../../shared/ui/NotFound";
import { EarlierDays } from "./EarlierDays";
import { type Place, pageOf, routeOf } from "./places";
import { ShareResult } from "./ShareResult";
import { Standings } from "./Standings";
import { t } from "./words";

const FRESH_SECONDS = 30;

const untilStale = ({ seconds_left }: DayPage) => 1000 * Math.min(FRESH_SECONDS, seconds_left + 1);

export function Day({ day, game }: Place) {
  const fetched = useFetched<DayPage>(routeOf({ day, game }), untilStale);
  const [sheet, open] = useState<"earlier" | "name" | null>(null);
  const page = fetched.value;
  useEffect(() => {
    if (page?.played_today) notePlayedToday(page.seconds_left);
  }, [page]);
  if (fetched.error === "not_found" || fetched.error === "malformed")
    return <NotFound what="page" />;
  const isToday = day === "today" || day === page?.today;
  const close = () => open(null);
  const named = () => {
    close();
    fetched.again();
  };
  const change = (game: Game) =>
    day === "today" || navigate(pageOf({ day, game }), { replace: true });
  const listed = page?.standings.lines.some(({ player }) => player === me.value?.id);
  return (
    <TabPage
      tab="today"
      class="today-page"
      title={isToday ? t().title : dayName(noonOf(day))}
      back={isToday ? undefined : "/today"}
      tools={isToday && !!page?.streak && <small>{t().streak(page.streak)}</small>}
    >
      <Panels busy={!page && !fetched.error}>
        <GameChoice value={game} onChange={change} />
        <Trouble of={fetched} />
        {page?.unfinished && (
          <Row icon="clock" title={t().yesterday} to={pageOf({ day: page.unfinished, game })} />
        )}
        {page && <Deals page={page} game={game} />}
        {page && <Standings page={page} game={game} />}
        {listed && !me.value?.name && (
          <Row icon="edit" title={t().giveName} note={t().giveNameNote} to={() => open("name")} />
        )}
        {page && isToday && <PuzzleRow game={game} />}
        {page && <Row icon="clock" title={t().earlier} to={() => open("earlier")} />}
      </Panels>
      {sheet === "earlier" && <EarlierDays game={game} onClose={close} />}
      {sheet === "name" && <NameSheet onDone={named} onClose={close} />}
    </TabPage>
  );
}

function Deals({ page, game }: { page: DayPage; game: Game }) {
  const { day, deals, seconds_left } = page;
  const isToday = day === page.today;
  const next = deals.findIndex(({ gain }) => gain === null) + 1;
  const begun = deals[next - 1]?.begun;
  const canPlay = next > 0 && page.has_bots && (page.playable || begun);
  return (
    <Panel
      title={isToday ? t().deals : t().earlierDeals}
      aside={isToday && t().newIn(seconds_left)}
    >
      <small>
        {!page.has_bots
          ? t().noBots
          : isToday
            ? t().how
            : page.playable
              ? t().unranked
              : t().tooOld}
      </small>
      <ol class="deal-tiles">
        {deals.map((tile, at) => (
          <li key={at}>
            <DealTile tile={tile} place={{ day, game, number: at + 1 }} />
          </li>
        ))}
      </ol>
      {canPlay && (
        <Link class="button brass" href={pageOf({ day, game, number: next })}>
          {begun ? t().resume(next) : t().play(next)}
        </Link>
      )}
      {next !== 1 && <ShareResult page={page} game={game} brass={!canPlay} />}
    </Panel>
  );
}

function DealTile({ tile: { gain }, place }: { tile: Tile; place: Place }) {
  const name = t().deal(place.number ?? 0);
  if (gain === null) {
    return (
      <span role="img" aria-label={`${name}: ${t().unplayed}`}>
        <CardBack />
      </span>
    );
  }
  return (
    <Link href={pageOf(place)}>
      <span class="visually-hidden">{name}: </span>
      <b data-sign={Math.sign(gain)}>
        <Signed value={gain} />
      </b>
    </Link>
  );
}

function PuzzleRow({ game }: { game: Game }) {
  const progress = useFetched<Progress>(`/app/puzzles/progress/${game}`).value;
  const solved = progress?.today_solved;
  const note =
    progress &&
    (solved ? t().solved : solved === false ? t().tried : questionOf(progress.today_theme));
  const to = progress ? `/puzzles/${progress.today}` : "/puzzles";
  return <Row icon={solved ? "check" : "hint"} title={t().puzzle} note={note ?? "…"} to={to} />;
}
