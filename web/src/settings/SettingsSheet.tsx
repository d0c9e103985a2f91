import { type Language, language, setLanguage } from "../i18n";
import { NameField, TransferButton } from "../player";
import { Choice, Sheet, Toggle } from "../ui";
import { change, SPEEDS, settings } from "./settings";
import { t } from "./words";

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const { speed, muted } = settings.value;
  return (
    <Sheet title={t().title} onClose={onClose}>
      <div class="fields">
        <NameField />
        <Choice<Language>
          label={t().language}
          options={[
            { value: "en", label: "English" },
            { value: "ar", label: "العربية" },
          ]}
          value={language.value}
          onChange={setLanguage}
        />
        <Choice
          label={t().speed}
          options={SPEEDS.map((value) => ({ value, label: t().speeds[value] }))}
          value={speed}
          onChange={(speed) => change({ speed })}
        />
        <Toggle label={t().sound} on={!muted} onChange={(on) => change({ muted: !on })} />
        {(["autoPlay", "twoTap", "ascending", "arabicDigits"] as const).map((name) => (
          <Toggle
            key={name}
            label={t()[name]}
            hint={t()[`${name}Hint`]}
            on={settings.value[name]}
            onChange={(on) => change({ [name]: on })}
          />
        ))}
        <TransferButton />
      </div>
    </Sheet>
  );
}
