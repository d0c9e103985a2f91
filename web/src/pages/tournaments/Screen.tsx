import { errorText } from "../../shared/i18n";
import { Qr } from "../../shared/share";
import { linkTo } from "../../shared/share/InviteSheet";
import { Panel } from "../../shared/tabs/panels";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { useTitle } from "../../shared/ui/useTitle";
import { useAwake } from "../../table/awake";
import { summaryOf } from "./About";
import { Bracket } from "./Bracket";
import type { Cup } from "./cup";
import { Matches } from "./Matches";
import { Winner } from "./Mine";
import { Standings } from "./Standings";
import { t } from "./words";

/** For a projector: nothing on it needs a tap, and nothing is marked as its owner's. */
export function Screen({ cup: mine, stale }: { cup: Cup; stale: boolean }) {
  const cup = { ...mine, pair: null };
  useTitle(cup.terms.name);
  useAwake(true);
  const latest = cup.rounds.at(-1);
  const home = `/tournaments/${cup.id}`;
  const knockout = latest && cup.terms.format === "knockout";
  const pairs = cup.standings.length;
  return (
    <main class="cup-screen" data-size={pairs > 32 ? "large" : pairs > 14 ? "middling" : "small"}>
      <header>
        <Link class="icon-button" href={home} label={t().back}>
          <Icon name="previous" />
        </Link>
        <h1>
          <bdi>{cup.terms.name}</bdi>
        </h1>
        <p>{stale ? errorText("offline") : summaryOf(cup)}</p>
        {cup.status === "finished" && <Winner cup={cup} />}
        <Qr text={linkTo(home)} />
        <p>{latest ? t().scanToFollow : t().scanToEnter}</p>
      </header>
      {latest && cup.status === "playing" && (
        <Panel title={t().roundOf(latest.number, cup.terms.rounds)}>
          <Matches cup={cup} round={latest} plain />
        </Panel>
      )}
      <Panel
        title={knockout ? t().bracket : latest ? t().standings : t().entries}
        aside={latest && !knockout && t().winsAndPoints}
      >
        {knockout ? <Bracket cup={cup} /> : <Standings cup={cup} />}
      </Panel>
    </main>
  );
}
