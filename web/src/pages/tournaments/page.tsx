import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../shared/api/useFetched";
import type { CupPage, CupPair } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { path } from "../../shared/router";
import { InviteSheet } from "../../shared/share/InviteSheet";
import { Panel, Panels, Row, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Message } from "../../shared/ui/Message";
import { useMySeat } from "../../shared/useMySeat";
import { About, summaryOf } from "./About";
import { Bracket } from "./Bracket";
import { type Cup, cupOf } from "./cup";
import { AllRounds, Matches } from "./Matches";
import { Mine } from "./Mine";
import { Organising } from "./Organising";
import { PairSheet } from "./PairSheet";
import { Screen } from "./Screen";
import { Standings } from "./Standings";
import "./tournaments.css";
import { t } from "./words";

const untilStale = ({ status, terms }: CupPage) =>
  status === "finished" ? 30_000 : terms.days ? 10_000 : 2500;

/** After the id comes `#screen` for a projector, or `#pair-` and an invitation. */
export default function Tournament({ id }: { id: string }) {
  const fetched = useFetched<CupPage>(`/app/tournaments/${id}`, untilStale);
  const mark = path.value.split("#")[1] ?? "";
  const cup = fetched.value && cupOf(fetched.value, fetched.again);
  useMySeat(mark === "screen" ? null : fetched.value);
  if (fetched.error === "not_found" || fetched.error === "forbidden") {
    return (
      <Message title={t().hidden} text={t().hiddenWhy[fetched.error]}>
        <Link class="button brass" href="/groups">
          {t().toGroups}
        </Link>
      </Message>
    );
  }
  if (cup && mark === "screen") return <Screen cup={cup} stale={!!fetched.error} />;
  return (
    <Overview
      cup={cup}
      invitation={/^pair-(\w+)/.exec(mark)?.[1]}
      trouble={<Trouble of={fetched} />}
    />
  );
}

type Props = { cup: Cup | null; invitation?: string; trouble: ComponentChildren };

function Overview({ cup, invitation, trouble }: Props) {
  const [sheet, open] = useState<"share" | "about" | "rounds" | CupPair | null>(null);
  const onClose = () => open(null);
  const latest = cup?.rounds.at(-1);
  const share = (
    <button
      type="button"
      class="button language-switch"
      disabled={!cup}
      onClick={() => open("share")}
    >
      <Icon name="share" />
      {cup?.status === "entering" ? t().invite : t().share}
    </button>
  );
  return (
    <TabPage
      tab="groups"
      class="cup-page"
      title={cup?.terms.name ?? t().tournament}
      back={`/groups/${cup?.group ?? "all"}`}
      tools={share}
    >
      <Panels busy={!cup}>
        {trouble}
        {cup && (
          <>
            <Mine cup={cup} invitation={invitation} />
            {cup.organiser && cup.status !== "finished" && <Organising cup={cup} />}
            {latest && cup.status !== "finished" && (
              <Panel title={t().round(latest.number)}>
                <Matches cup={cup} round={latest} />
              </Panel>
            )}
            {latest && cup.terms.format === "knockout" && (
              <Panel title={t().bracket}>
                <Bracket cup={cup} />
              </Panel>
            )}
            <Panel
              title={latest ? t().standings : t().entries}
              aside={latest ? t().winsAndPoints : t().pairs(cup.standings.length)}
            >
              <Standings cup={cup} onChoose={cup.status === "finished" ? undefined : open} />
              {latest && <small>{t().tieBreaks}</small>}
            </Panel>
            {latest && (
              <Row
                icon="clock"
                title={t().allRounds}
                note={t().allRoundsNote}
                to={() => open("rounds")}
              />
            )}
            <Row icon="learn" title={t().about} note={summaryOf(cup)} to={() => open("about")} />
            <Row icon="device" title={t().projector} to={`/tournaments/${cup.id}#screen`} />
          </>
        )}
      </Panels>
      {cup && sheet === "share" && (
        <InviteSheet
          title={t().share}
          hint={t().shareHint}
          message={t().shareMessage(isolated(cup.terms.name))}
          path={`/tournaments/${cup.id}`}
          onClose={onClose}
        />
      )}
      {cup && sheet === "about" && <About cup={cup} onClose={onClose} />}
      {cup && sheet === "rounds" && <AllRounds cup={cup} onClose={onClose} />}
      {cup && sheet && typeof sheet === "object" && (
        <PairSheet cup={cup} pair={sheet} onClose={onClose} />
      )}
    </TabPage>
  );
}
