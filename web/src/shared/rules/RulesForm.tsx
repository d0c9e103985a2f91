import type { ComponentChildren } from "preact";
import { Choice, Icon } from "../ui";
import {
  choicesFor,
  departures,
  type Game,
  gameOf,
  gameOptions,
  matchingPreset,
  presetsOf,
  type Rules,
  type RuleValue,
  settingOf,
  usualRules,
} from "./games";
import { applies, lineFor, ruleName, valueName } from "./houseRules";
import "./RulesForm.css";
import { presetWords, t } from "./words";

type Props = {
  rules: Rules;
  /** The rules that each other game would bring, if not its usual ones. */
  rulesOf?: (game: Game) => Rules;
  onGame: (game: Game) => void;
  onChange: (rules: Rules) => void;
  /** Further fields, shown above the house rules. */
  children?: ComponentChildren;
};

/** The preset's name, or how far these rules stray from the game's usual ones. */
export function rulesSummary(rules: Rules): string {
  const changed = departures(rules);
  if (changed.length === 0) return t().usual;
  return presetWords()[matchingPreset(rules) ?? ""]?.[0] ?? t().changes(changed.length);
}

export function RulesForm({ rules, rulesOf = usualRules, onGame, onChange, children }: Props) {
  const { target: targets = [], ...houseRules } = choicesFor(rules);
  const presets = presetsOf(gameOf(rules));
  const set = (rule: string, value: RuleValue) => {
    const changed = { ...rules, [rule]: value };
    onChange({ ...changed, preset: matchingPreset(changed) ?? rules.preset });
  };
  return (
    <div class="fields">
      <Choice
        layout="bare"
        label={t().game}
        options={gameOptions((game) => (game === gameOf(rules) ? rules : rulesOf(game)))}
        value={gameOf(rules)}
        onChange={onGame}
      />
      {presets.length > 1 && (
        <Choice
          layout="list"
          label={t().presets}
          options={presets.map(({ preset: value }) => {
            const [label = value, note] = presetWords()[value] ?? [];
            return { value, label, note };
          })}
          value={matchingPreset(rules) ?? ""}
          onChange={(name) =>
            onChange({
              ...(presets.find(({ preset }) => preset === name) ?? rules),
              target: rules.target,
            })
          }
        />
      )}
      <Choice
        label={t().target}
        options={[...targets].sort().map((value) => ({ value, label: String(value) }))}
        value={rules.target}
        onChange={(value) => set("target", value)}
      />
      {children}
      <details class="house-rules">
        <summary>
          <span class="field-label">{t().houseRules}</span>
          <span class="field-hint">{rulesSummary(rules)}</span>
          <Icon name="next" />
        </summary>
        <div class="fields">
          {Object.entries(houseRules)
            .filter(([rule]) => applies(rules, rule))
            .map(([rule, values]) => (
              <Choice
                key={rule}
                label={ruleName(rule)}
                hint={lineFor(rules, rule)}
                options={values.map((value) => ({ value, label: valueName(rule, value) }))}
                value={settingOf(rules, rule)}
                onChange={(value) => set(rule, value)}
              />
            ))}
        </div>
      </details>
    </div>
  );
}
