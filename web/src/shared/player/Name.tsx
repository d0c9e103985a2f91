import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { me, rename } from "../api/identity";
import { MAX_NAME } from "../generated/catalogue";
import { typedName } from "../i18n/text";
import { Sheet, toast } from "../ui";
import { useTask } from "../ui/useTask";
import { t } from "./words";

const savedName = () => me.value?.name ?? "";

function nameInput(name: string, setName: (name: string) => void) {
  return {
    class: "text-input",
    value: name,
    dir: name ? ("auto" as const) : undefined,
    autocomplete: "nickname",
    enterkeyhint: "done" as const,
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      setName(typedName(event.currentTarget, MAX_NAME)),
  };
}

/** My name, saved on Enter, on leaving the field, or when its sheet closes. */
export function NameField() {
  const [typed, setTyped] = useState<string | null>(null);
  const [, run] = useTask();
  const save = () => {
    const name = typed?.trim();
    if (name === undefined || name === savedName()) return;
    void run(async () => {
      await rename(name);
      setTyped((now) => (now === typed ? null : now));
      toast(t().saved);
    });
  };
  const latestSave = useRef(save);
  latestSave.current = save;
  useLayoutEffect(() => () => latestSave.current(), []);
  return (
    <label>
      <span class="field-label">{t().name}</span>
      <input {...nameInput(typed ?? savedName(), setTyped)} onChange={save} />
    </label>
  );
}

/** `children` are shown under the form. */
type SheetProps = { onDone: () => void; onClose: () => void; children?: ComponentChildren };

/** Asks for a name before meeting people. `onDone` follows whether or not one is given. */
export function NameSheet({ onDone, onClose, children }: SheetProps) {
  const [name, setName] = useState(savedName);
  const [busy, run] = useTask();
  const form = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    void run(() => rename(name.trim()).then(onDone));
  };
  const footer = (
    <>
      <button type="button" class="button" onClick={onDone}>
        {t().skip}
      </button>
      <button type="submit" form={form} class="button brass" aria-busy={busy}>
        {t().done}
      </button>
    </>
  );
  return (
    <Sheet title={t().ask} onClose={onClose} footer={footer} shape="typing">
      <form id={form} onSubmit={submit}>
        <p class="field-hint">{t().askHint}</p>
        <input {...nameInput(name, setName)} ref={field} aria-label={t().name} />
      </form>
      {children}
    </Sheet>
  );
}
