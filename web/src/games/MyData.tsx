import { useState } from "preact/hooks";
import { me } from "../api/identity";
import { keysUnder } from "../storage";
import { common } from "../table/words";
import { Icon, Sheet } from "../ui";
import { useTask } from "../ui/useTask";
import { download, erase } from "./belongings";
import { t } from "./words";

export function MyData() {
  const [stage, setStage] = useState<"asking" | "erased" | null>(null);
  const [downloading, runDownload] = useTask();
  const [erasing, runErase] = useTask();
  // A score pad begun with no connection is kept before there is a guest.
  if (!me.value && !keysUnder("").length && !stage) return null;
  const close = () => setStage(null);
  // A fresh page, so that nothing lingers in this one's memory.
  const leave = () => location.replace("/");
  const choices = (
    <>
      <button type="button" class="button" onClick={close}>
        {t().keep}
      </button>
      <button
        type="button"
        class="button games-erase"
        aria-busy={erasing}
        onClick={() => runErase(() => erase().then(() => setStage("erased")))}
      >
        {t().eraseForGood}
      </button>
    </>
  );
  const home = (
    <button type="button" class="button brass" onClick={leave}>
      {common().home}
    </button>
  );
  return (
    <section class="games-data">
      <h2>{t().data}</h2>
      <p>{t().dataHint}</p>
      <button
        type="button"
        class="button"
        aria-busy={downloading}
        onClick={() => runDownload(download)}
      >
        <Icon name="download" />
        {downloading ? t().preparing : t().download}
      </button>
      <button type="button" class="button" onClick={() => setStage("asking")}>
        <Icon name="trash" />
        {t().erase}
      </button>
      {stage === "asking" && (
        <Sheet title={t().eraseAsk} onClose={close} footer={choices}>
          <ul class="games-consequences">
            {t().consequences.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <b>{t().noUndo}</b>
        </Sheet>
      )}
      {stage === "erased" && (
        <Sheet title={t().erased} onClose={leave} footer={home}>
          <p>{t().erasedHint}</p>
        </Sheet>
      )}
    </section>
  );
}
