import { useEffect, useState } from "preact/hooks";
import { dayAndTime } from "../../shared/i18n/dates";
import { all, discard, type SavedGame } from "../../shared/offline/saved";
import { sendings } from "../../shared/offline/sending";
import { Panel } from "../../shared/tabs/panels";
import { saveFile } from "../../shared/ui/saveFile";
import { t } from "./words";

/** The finished games that the server does not have. */
export function Unsent() {
  const [games, setGames] = useState<[string, SavedGame][]>([]);
  const look = () => void all("game").then(setGames);
  useEffect(look, [sendings.value]);
  const refused = games.filter(([, game]) => game.refused);
  const waiting = games.length - refused.length;
  const save = ({ record }: SavedGame) =>
    saveFile("tarneeb-game.json", new Blob([record], { type: "application/json" }));
  return (
    <>
      {waiting > 0 && <Panel title={t().waiting(waiting)}>{t().waitingText}</Panel>}
      {refused.map(([id, game]) => (
        <Panel key={id} title={t().refused} aside={dayAndTime(game.at)}>
          <button type="button" class="button" onClick={() => save(game)}>
            {t().save}
          </button>
          <button type="button" class="button" onClick={() => discard("game", id).then(look)}>
            {t().discard}
          </button>
        </Panel>
      ))}
    </>
  );
}
