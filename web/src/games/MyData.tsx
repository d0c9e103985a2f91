import { useState } from "preact/hooks";
import { codeOf, Refusal, request } from "../api/http";
import { me } from "../api/identity";
import { wipe } from "../storage";
import { Icon, Sheet } from "../ui";
import { saveFile } from "../ui/saveFile";
import { useTask } from "../ui/useTask";
import { t } from "./words";

/** Not through `request`: a long past takes longer than it would wait. */
async function download(): Promise<void> {
  const unreachable = () => Promise.reject(new Refusal("offline"));
  const headers = { Authorization: `Bearer ${me.peek()?.token}` };
  const answer = await fetch("/app/me/data", { headers }).catch(unreachable);
  if (!answer.ok) throw new Refusal((await answer.json().catch(unreachable)).code);
  saveFile("tarneeb-my-data.json", await answer.blob().catch(unreachable));
}

async function erase(): Promise<void> {
  await request("POST", "/app/me/erase", undefined, me.peek()?.token).catch((error) => {
    // Erased already: from another device, or by a request whose answer was lost.
    if (codeOf(error) !== "unauthorized") throw error;
  });
  wipe();
}

export function MyData() {
  const [stage, setStage] = useState<"asking" | "erased" | null>(null);
  const [downloading, runDownload] = useTask();
  const [erasing, runErase] = useTask();
  if (!me.value && !stage) return null;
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
      {t().home}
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
