import { useState } from "preact/hooks";
import { Icon, Sheet } from "../../shared/ui";
import { useTask } from "../../shared/ui/useTask";
import { hasPasskeys, signIn, signInByPasskey } from "./keys";
import { t } from "./keyWords";

const MOST_PASTED = 1000;

export function SignInSheet({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState("");
  const [busy, run] = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    void run(() => signIn("code", { code: code.slice(-MOST_PASTED) }));
  };
  return (
    <Sheet title={t().signIn} onClose={onClose} shape="typing">
      <form class="fields" onSubmit={submit}>
        {hasPasskeys() && (
          <button type="button" class="button brass" onClick={() => run(signInByPasskey)}>
            <Icon name="key" />
            {t().usePasskey}
          </button>
        )}
        <label>
          <span class="field-label">{t().code}</span>
          <input
            class="text-input"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <button
          type="submit"
          class={hasPasskeys() ? "button" : "button brass"}
          disabled={!code.trim()}
          aria-busy={busy}
        >
          {t().useCode}
        </button>
      </form>
    </Sheet>
  );
}
