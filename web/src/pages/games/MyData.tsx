import { useState } from "preact/hooks";
import { me } from "../../shared/api/identity";
import { keysUnder } from "../../shared/storage";
import { Icon, Sheet } from "../../shared/ui";
import { useTask } from "../../shared/ui/useTask";
import { download, erase } from "./playerData";
import { t } from "./words";

export function MyData() {
  const [asking, setAsking] = useState(false);
  const [downloading, runDownload] = useTask();
  const [erasing, runErase] = useTask();
  // A score pad begun with no connection is kept before there is a guest.
  if (!me.value && !keysUnder("").length) return null;
  const close = () => setAsking(false);
  const choices = (
    <>
      <button type="button" class="button" onClick={close}>
        {t().keep}
      </button>
      <button
        type="button"
        class="button danger games-erase"
        aria-busy={erasing}
        onClick={() => runErase(erase)}
      >
        {t().eraseForGood}
      </button>
    </>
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
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="trash" />
        {t().erase}
      </button>
      {asking && (
        <Sheet title={t().eraseAsk} onClose={close} footer={choices}>
          <ul class="games-consequences">
            {t().consequences.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <b>{t().noUndo}</b>
        </Sheet>
      )}
    </section>
  );
}
