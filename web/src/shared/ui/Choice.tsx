import { useId } from "preact/hooks";
import { digits } from "../i18n";
import "./controls.css";

export type Option<T> = { value: T; label: string; note?: string };

type Props<T> = {
  label: string;
  /** A line that says what the choice means. */
  hint?: string;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
  /** Side by side, one under another, or side by side with the label left to screen readers. */
  layout?: "row" | "list" | "bare";
};

/** One of a few values. Real radio buttons lie underneath, for keyboards and screen readers. */
export function Choice<T>({ label, hint, options, value, onChange, layout = "row" }: Props<T>) {
  const name = useId();
  return (
    <fieldset class={`choice choice-${layout}`}>
      <legend class={layout === "bare" ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label
            key={String(option.value)}
            class="choice-option"
            data-chosen={option.value === value}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              <b>{/^\d+$/.test(option.label) ? digits(option.label) : option.label}</b>
              {option.note && <small>{option.note}</small>}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="field-hint">{hint}</p>}
    </fieldset>
  );
}
