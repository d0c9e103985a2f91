import { Sheet } from "../ui";
import { Guide, Section } from "./Guide";
import { departures, gameName, type Rules, settingOf } from "./games";
import { applies, lineFor, ruleName, valueName } from "./houseRules";
import { t } from "./words";

export const gameAndTarget = (rules: Rules): string => t().firstTo(gameName(rules), rules.target);

export function RulesSheet({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  return (
    <Sheet title={t().howToPlay} onClose={onClose}>
      <Departures title={t().atThisTable} rules={rules} />
      <Guide rules={rules} />
    </Sheet>
  );
}

/** The game, its target, and each house rule that is not the usual one. */
export function Departures({ title, rules }: { title: string; rules: Rules }) {
  const changed = departures(rules).filter((rule) => applies(rules, rule));
  return (
    <Section title={title} text={[]}>
      <dl>
        <dt>{gameAndTarget(rules)}</dt>
        {changed.length === 0 && <dd>{t().usual}</dd>}
        {changed.map((rule) => [
          <dt key={rule}>{`${ruleName(rule)}: ${valueName(rule, settingOf(rules, rule))}`}</dt>,
          <dd key={`${rule} line`}>{lineFor(rules, rule)}</dd>,
        ])}
      </dl>
    </Section>
  );
}
