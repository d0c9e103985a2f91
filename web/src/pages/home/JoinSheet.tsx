import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import { tableWith } from "../../shared/api/tables";
import { addressIn } from "../../shared/links";
import { navigate } from "../../shared/router";
import { Sheet } from "../../shared/ui";
import { useTask } from "../../shared/ui/useTask";
import { t } from "./words";

/** People paste the whole invitation as readily as they type its code. */
async function pathFrom(typed: string): Promise<string | null> {
  const linked = addressIn(typed);
  if (linked || !/[\p{L}\p{N}]/u.test(typed)) return linked;
  const pathTo = (id: string) => (id.startsWith("pair-") ? `/lobby#${id}` : `/t/${id}`);
  return tableWith(typed).then(pathTo, (error) => {
    if (codeOf(error) !== "not_found") throw error;
    return null;
  });
}

export function JoinSheet({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState<string | null>(null);
  const [busy, run] = useTask();
  const form = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const join = async () => {
    const path = await pathFrom(typed);
    if (path) navigate(path);
    else setWrong(typed);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void run(join);
  };
  const enter = (
    <button type="submit" form={form} class="button brass" disabled={!typed} aria-busy={busy}>
      {t().enter}
    </button>
  );
  return (
    <Sheet title={t().code} onClose={onClose} footer={enter} shape="typing">
      <form id={form} onSubmit={submit}>
        <p class="field-hint">{t().codeHint}</p>
        <input
          ref={field}
          class="text-input code-input"
          aria-label={t().code}
          aria-invalid={wrong === typed}
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p class="field-error" role="alert">
          {wrong === typed && t().noSuchCode}
        </p>
      </form>
    </Sheet>
  );
}
