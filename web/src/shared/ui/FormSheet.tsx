import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { typedName } from "../i18n/text";
import { Sheet } from "./Sheet";
import { type Explained, useTask } from "./useTask";

type Props = {
  title: string;
  submit: string;
  ready?: boolean;
  /** The sheet stays open, with what was typed, if this fails. */
  act: () => Promise<unknown>;
  refusals?: Explained;
  shape?: "typing" | "tall";
  onClose: () => void;
  children: ComponentChildren;
};

export function FormSheet({
  title,
  submit,
  ready = true,
  act,
  refusals,
  shape = "typing",
  onClose,
  children,
}: Props) {
  const form = useId();
  const [busy, run] = useTask(refusals);
  const send = (event: Event) => {
    event.preventDefault();
    if (ready) void run(() => act().then(onClose));
  };
  const footer = (
    <button type="submit" form={form} class="button brass" disabled={!ready} aria-busy={busy}>
      {submit}
    </button>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer} shape={shape}>
      <form id={form} class="fields" onSubmit={send}>
        {children}
      </form>
    </Sheet>
  );
}

type FieldProps = {
  label: string;
  value: string;
  most: number;
  list?: string;
  onChange: (value: string) => void;
};

/** A name of at most `most` characters. */
export function NameInput({ label, value, most, list, onChange }: FieldProps) {
  return (
    <label>
      <span class="field-label">{label}</span>
      <input
        class="text-input"
        dir={value ? "auto" : undefined}
        autocomplete="off"
        list={list}
        value={value}
        onInput={(event) => onChange(typedName(event.currentTarget, most))}
      />
    </label>
  );
}
