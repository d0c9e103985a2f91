import "./controls.css";

type Props = { label: string; hint?: string; on: boolean; onChange: (on: boolean) => void };

export function Toggle({ label, hint, on, onChange }: Props) {
  return (
    <label class="toggle">
      <span>
        <span class="field-label">{label}</span>
        {hint && <span class="field-hint">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}
