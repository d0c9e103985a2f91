import { useState } from "preact/hooks";
import { me, requestAsMe } from "../../shared/api/identity";
import type { Fetched } from "../../shared/api/useFetched";
import type { Keys } from "../../shared/generated/wire";
import { day } from "../../shared/i18n/dates";
import { copyLink } from "../../shared/share/copy";
import { Trouble } from "../../shared/tabs/panels";
import { Icon, Sheet } from "../../shared/ui";
import { Confirm } from "../../shared/ui/Confirm";
import { saveFile } from "../../shared/ui/saveFile";
import { useTask } from "../../shared/ui/useTask";
import { addPasskey, hasPasskeys } from "./keys";
import { t } from "./keyWords";

export function KeepSheet({ keys, onClose }: { keys: Fetched<Keys>; onClose: () => void }) {
  const [busy, run] = useTask();
  const [code, setCode] = useState<string | null>(null);
  const [showing, show] = useState(false);
  const [replacing, setReplacing] = useState(false);
  const [removing, setRemoving] = useState<string | null>(null);
  const { passkeys = [], code_made: made } = keys.value ?? {};
  const makeCode = async () => {
    setCode((await requestAsMe<{ code: string }>("POST", "/app/me/code")).code);
    show(true);
    keys.again();
  };
  return (
    <Sheet title={t().keep} onClose={onClose}>
      <Trouble of={keys} />
      {/* Until my keys are known, a new code might end one that I have saved. */}
      <div class="fields me-keys" data-known={!me.value || !!keys.value}>
        <p>{t().keepNote}</p>
        <section class="me-key">
          <h3>{t().passkey}</h3>
          <p class="field-hint">{hasPasskeys() ? t().passkeyNote : t().noPasskeys}</p>
          <ul class="item-list">
            {passkeys.map(({ id, label, created }) => (
              <li key={id}>
                <Icon name="key" />
                <span>
                  <bdi>{label || t().passkey}</bdi> <small>{t().made(day(created))}</small>
                </span>
                <button type="button" class="button" onClick={() => setRemoving(id)}>
                  {t().remove}
                </button>
              </li>
            ))}
          </ul>
          {hasPasskeys() && (
            <button
              type="button"
              class={passkeys.length ? "button" : "button brass"}
              aria-busy={busy}
              onClick={() => run(() => addPasskey().then(keys.again))}
            >
              {t().addPasskey}
            </button>
          )}
        </section>
        <section class="me-key">
          <h3>{t().code}</h3>
          <p class="field-hint">{made && !code ? t().codeMade(day(made)) : t().codeNote}</p>
          {code && (
            <button type="button" class="button" onClick={() => show(true)}>
              {t().showAgain}
            </button>
          )}
          <button
            type="button"
            class={hasPasskeys() || made ? "button" : "button brass"}
            onClick={() => (made ? setReplacing(true) : run(makeCode))}
          >
            {made ? t().newCode : t().getCode}
          </button>
        </section>
      </div>
      {replacing && (
        <Confirm
          title={t().newCode}
          text={t().replaceNote}
          yes={t().replace}
          act={makeCode}
          onClose={() => setReplacing(false)}
        />
      )}
      {removing && (
        <Confirm
          title={t().removeAsk}
          text={t().removeNote}
          yes={t().remove}
          act={() => requestAsMe("DELETE", `/app/me/passkeys/${removing}`).then(keys.again)}
          onClose={() => setRemoving(null)}
        />
      )}
      {code && showing && !replacing && <CodeSheet code={code} onClose={() => show(false)} />}
    </Sheet>
  );
}

/** A form, so that a stray tap beside it cannot lose a code that is shown only once. */
function CodeSheet({ code, onClose }: { code: string; onClose: () => void }) {
  const text = `${t().code}\n${location.origin}/me\n\n${code}\n`;
  const save = () =>
    saveFile("tarneeb-recovery-code.txt", new Blob([text], { type: "text/plain" }));
  const done = (
    <button type="button" class="button brass" onClick={onClose}>
      {t().saved}
    </button>
  );
  return (
    <Sheet title={t().yourCode} onClose={onClose} footer={done}>
      <form class="fields">
        <p>{t().yourCodeNote}</p>
        <code class="me-code" dir="ltr">
          {code}
        </code>
        <div class="panel-buttons">
          <button type="button" class="button" onClick={() => copyLink(code, t().copied)}>
            <Icon name="copy" />
            {t().copy}
          </button>
          <button type="button" class="button" onClick={save}>
            <Icon name="download" />
            {t().save}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
