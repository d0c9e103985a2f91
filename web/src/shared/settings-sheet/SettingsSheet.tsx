import { CardFace } from "../cards/Card";
import { type Language, language, setLanguage } from "../i18n";
import { offlineWords } from "../offline/words";
import { NameField, TransferButton } from "../player";
import { Choice, Icon, Sheet, Toggle } from "../ui";
import { Link } from "../ui/Link";
import "./SettingsSheet.css";
import { buzz, canBuzz } from "../settings/buzz";
import { change, SPEEDS, settings } from "../settings/settings";
import { t } from "./words";

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const { speed, muted, ascending } = settings.value;
  return (
    <Sheet title={t().title} onClose={onClose}>
      <div class="fields settings">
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
        <Switch name="arabicDigits" />
        <h3>{t().cards}</h3>
        <Sample />
        <Switch name="fourColours" />
        <Switch name="largeCards" />
        <Choice
          label={t().order}
          options={[
            { value: false, label: t().highFirst },
            { value: true, label: t().lowFirst },
          ]}
          value={ascending}
          onChange={(ascending) => change({ ascending })}
        />
        <h3>{t().play}</h3>
        <Choice
          label={t().speed}
          options={SPEEDS.map((value) => ({ value, label: t().speeds[value] }))}
          value={speed}
          onChange={(speed) => change({ speed })}
        />
        <Switch name="twoTap" />
        <Switch name="autoPlay" />
        <Toggle label={t().sound} on={!muted} onChange={(on) => change({ muted: !on })} />
        {canBuzz() && <Switch name="buzz" after={buzz} />}
        <Link class="button" href="/offline">
          <Icon name="download" />
          {offlineWords().title}
        </Link>
        <TransferButton />
      </div>
    </Sheet>
  );
}

type Name = "arabicDigits" | "fourColours" | "largeCards" | "twoTap" | "autoPlay" | "buzz";

function Switch({ name, after }: { name: Name; after?: () => void }) {
  const set = (on: boolean) => {
    change({ [name]: on });
    after?.();
  };
  return (
    <Toggle label={t()[name]} hint={t()[`${name}Hint`]} on={settings.value[name]} onChange={set} />
  );
}

/** A few cards as the settings would have them. */
function Sample() {
  const { ascending, largeCards } = settings.value;
  const cards = ascending ? ["S4", "SA", "H9", "CT", "D7"] : ["SA", "S4", "H9", "CT", "D7"];
  return (
    <div class="settings-sample felt" data-large={largeCards}>
      {cards.map((card) => (
        <span key={card}>
          <CardFace card={card} />
        </span>
      ))}
    </div>
  );
}
