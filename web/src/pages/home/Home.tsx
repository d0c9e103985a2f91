import { useEffect, useState } from "preact/hooks";
import { silentAt } from "../../shared/api/http";
import { me } from "../../shared/api/identity";
import { fetchOptions, OFFLINE_OPTIONS, options } from "../../shared/api/options";
import { copyFor } from "../../shared/api/reach";
import { myTables } from "../../shared/api/tables";
import { useFetched } from "../../shared/api/useFetched";
import type { Company as CompanyNow, MyTable } from "../../shared/generated/wire";
import { levelName, toTarget } from "../../shared/i18n";
import { timeOfDay } from "../../shared/i18n/dates";
import { unfinished } from "../../shared/offline/saved";
import { storedBuild } from "../../shared/offline/store";
import { offlineWords } from "../../shared/offline/words";
import { NameSheet } from "../../shared/player";
import { gameOptions } from "../../shared/rules";
import { SettingsSheet } from "../../shared/settings-sheet/SettingsSheet";
import { Tabs } from "../../shared/tabs/Tabs";
import { Choice, Icon, Signed } from "../../shared/ui";
import { LanguageSwitch } from "../../shared/ui/LanguageSwitch";
import { Link } from "../../shared/ui/Link";
import { useSize } from "../../shared/ui/useSize";
import { useTask } from "../../shared/ui/useTask";
import { useTitle } from "../../shared/ui/useTitle";
import { Gathering } from "./Gathering";
import { Hero } from "./Hero";
import "./Home.css";
import { choose, chosenGame, myRules, opponentLevel } from "../../shared/setup/setup";
import { start } from "../../shared/setup/start";
import { JoinSheet } from "./JoinSheet";
import { OptionsSheet } from "./OptionsSheet";
import { Resume, TablesSheet } from "./Resume";
import { t } from "./words";

const COMPANY_MS = 20_000;

type Open = "settings" | "options" | "join" | "name" | "tables" | null;

export function Home() {
  const [sheet, open] = useState<Open>(null);
  const [onServer, setTables] = useState<MyTable[]>([]);
  const [busy, run] = useTask();
  const [here, setHere] = useState<MyTable[]>([]);
  const [downloaded, setDownloaded] = useState(false);
  const company = useFetched<CompanyNow>("/app/company", () => COMPANY_MS).value;
  useTitle(t().name);
  const cutOff = silentAt.value !== null || (copyFor.value === "play" && !company);
  useEffect(() => {
    void myTables().then(setTables, () => setTables([]));
    void unfinished().then(setHere);
    void storedBuild().then((build) => setDownloaded(!!build));
  }, [cutOff]);

  const close = () => open(null);
  const inviteFriends = () => run(() => start("friends"));
  const playsHere = cutOff && downloaded;
  const offer = playsHere ? OFFLINE_OPTIONS : options.value;
  const tables = [...here, ...onServer];
  const terms = offer ? [levelName(opponentLevel(offer)), toTarget(myRules().target)] : [];
  const latest = tables.find((table) => table.status === "playing") ?? tables[0];
  return (
    <main class="home">
      <div class="home-door" ref={useSize()}>
        <Hero />
        <div class="home-corners">
          <button
            type="button"
            class="button icon-button"
            aria-label={t().settings}
            onClick={() => open("settings")}
          >
            <Icon name="settings" />
          </button>
          <LanguageSwitch />
        </div>
        <div class="home-resume">
          <Gathering />
          {cutOff && !downloaded && (
            <Link class="resume" href="/offline">
              <span>
                <b>{offlineWords().noConnection}</b>
                <small>{offlineWords().title}</small>
              </span>
              <Icon name="next" />
            </Link>
          )}
          {latest && <Resume table={latest} />}
          {tables.length > 1 && (
            <button
              type="button"
              class="button"
              aria-label={t().tables}
              onClick={() => open("tables")}
            >
              <Signed value={tables.length - 1} />
            </button>
          )}
        </div>
      </div>
      <div class="inlay" />
      <div class="home-menu walnut">
        <Choice
          layout="bare"
          label={t().game}
          options={gameOptions(myRules)}
          value={chosenGame()}
          onChange={(game) => choose({ game })}
        />
        <div class="home-play">
          <button
            type="button"
            class="button brass play-now"
            aria-busy={busy}
            onClick={() => run(() => start("bots"))}
          >
            {t().playNow}
            <small>
              {[playsHere ? offlineWords().withBots : t().withBots, ...terms].join(" · ")}
            </small>
          </button>
          <button
            type="button"
            class="button home-options"
            onClick={() =>
              offer ? open("options") : run(() => fetchOptions().then(() => open("options")))
            }
          >
            <Icon name="edit" />
            {t().optionsShort}
          </button>
        </div>
        <div class="home-company">
          <button
            type="button"
            class="button"
            onClick={() => (me.value?.name ? inviteFriends() : open("name"))}
          >
            <Icon name="friends" />
            {t().friends}
          </button>
          <Link class="button" href="/lobby">
            <Icon name="search" />
            <span>
              {t().find} {company && <Company {...company} />}
            </span>
          </Link>
        </div>
        <div class="home-others">
          <button type="button" onClick={() => open("join")}>
            <Icon name="code" />
            {t().join}
          </button>
          <Link href="/pad">
            <Icon name="score-pad" />
            {t().pad}
          </Link>
        </div>
      </div>
      <Tabs current="play" />
      {sheet === "settings" && <SettingsSheet onClose={close} />}
      {sheet === "options" && offer && <OptionsSheet options={offer} onClose={close} />}
      {sheet === "join" && <JoinSheet onClose={close} />}
      {sheet === "name" && <NameSheet onDone={inviteFriends} onClose={close} />}
      {sheet === "tables" && <TablesSheet tables={tables} onClose={close} />}
    </main>
  );
}

function Company({ playing, busiest }: CompanyNow) {
  if (playing) return <small>{t().playing(playing)}</small>;
  return busiest ? <small>{t().busiest(timeOfDay(busiest))}</small> : null;
}
