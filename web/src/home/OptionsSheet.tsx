import { bestLevel, type Options } from "../api/options";
import { levelName } from "../i18n";
import { RulesForm } from "../rules";
import { Choice, Sheet } from "../ui";
import { Link } from "../ui/Link";
import {
  choose,
  chooseRules,
  chosenGame,
  chosenRules,
  myRules,
  opponentLevel,
  partnerLevel,
} from "./setup";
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
        rules={chosenRules(options)}
        options={options}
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
