import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../../shared/api/useFetched";
import type { Costs, Progress } from "../../shared/generated/wire";
import { mustPlayHere } from "../../shared/offline/local";
import { offlineWords } from "../../shared/offline/words";
import { nextPuzzle, questionOf, type Run, THEMES, themeName } from "../../shared/puzzles";
import { chosenGame } from "../../shared/setup/setup";
import { GameChoice, Panel, Panels, Row, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { useTask } from "../../shared/ui/useTask";
import { Puzzle } from "./Puzzle";
import "./puzzles.css";
import { t } from "./words";

export default function Puzzles({ id }: { id: string }) {
  return id ? <Puzzle id={id} /> : <Choosing />;
}

function Choosing() {
  const game = chosenGame();
  const fetched = useFetched<Progress>(`/app/puzzles/progress/${game}`);
  const due = useFetched<Costs>(`/app/puzzles/costs/${game}`).value?.mistakes;
  const [busy, task] = useTask();
  const begin = (run: Run) => () => task(() => nextPuzzle(game, run));
  const [here, setHere] = useState(false);
  useEffect(() => void mustPlayHere().then(setHere), [fetched.error]);
  const progress = fetched.value;
  const ways = (
    <>
      <button type="button" class="button brass" aria-busy={busy} onClick={begin({})}>
        {t().begin}
      </button>
      <div class="puzzle-themes">
        {THEMES.map((theme) => (
          <button key={theme} type="button" class="button" onClick={begin({ theme })}>
            {themeName(theme)}
          </button>
        ))}
      </div>
    </>
  );
  return (
    <TabPage tab="learn" class="puzzles-page" title={t().title} back="/learn">
      <Panels busy={!progress && !fetched.error && !here}>
        <GameChoice />
        {!here && <Trouble of={fetched} />}
        {here && !progress && (
          <Panel title={offlineWords().noConnection}>
            <small>{t().offline}</small>
            {ways}
          </Panel>
        )}
        {progress && (
          <>
            <Panel
              title={t().level(progress.level)}
              aside={progress.tried > 0 && t().solvedOf(progress.solved, progress.tried)}
            >
              <small>{t().how}</small>
              {ways}
            </Panel>
            <Row
              icon={progress.today_solved ? "check" : "daily"}
              title={t().today}
              note={questionOf(progress.today_theme)}
              to={`/puzzles/${progress.today}`}
            />
            {!!due && (
              <Row icon="undo" title={t().mistakes} note={t().due(due)} to={begin({ own: true })} />
            )}
          </>
        )}
      </Panels>
    </TabPage>
  );
}
