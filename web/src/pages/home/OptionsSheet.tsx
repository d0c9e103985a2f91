import { bestLevel } from "../../shared/api/options";
import type { Options } from "../../shared/generated/wire";
import { levelName } from "../../shared/i18n";
import { RulesForm } from "../../shared/rules";
import {
  choose,
  chooseRules,
  chosenGame,
  myRules,
  opponentLevel,
  partnerLevel,
} from "../../shared/setup/setup";
import { Choice, Sheet } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { t } from "./words";

export function OptionsSheet({ options, onClose }: { options: Options; onClose: () => void }) {
  const levels = options.levels.map((value) => ({ value, label: levelName(value) }));
  const done = (
    <>
      <Link class="button" href={`/rules/${chosenGame()}`}>
        {t().howToPlay}
      </Link>
      <button type="button" class="button brass" onClick={onClose}>
        {t().done}
      </button>
    </>
  );
  return (
    <Sheet title={t().options} onClose={onClose} footer={done} shape="tall">
      <RulesForm
        rules={myRules()}
        rulesOf={myRules}
        onGame={(game) => choose({ game })}
        onChange={chooseRules}
      >
        <Choice
          label={t().opponents}
          options={levels}
          value={opponentLevel(options)}
          onChange={(opponents) => choose({ opponents })}
        />
        <Choice
          label={t().partner}
          options={levels}
          value={partnerLevel(options)}
          onChange={(level) => choose({ partner: level === bestLevel(options) ? null : level })}
        />
      </RulesForm>
    </Sheet>
  );
}
