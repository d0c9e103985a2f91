import { digits } from "../../shared/i18n";
import { navigate } from "../../shared/router";
import { Guide, Section } from "../../shared/rules/Guide";
import {
  choicesFor,
  departures,
  type Game,
  gameName,
  gameOptions,
  presetsOf,
  settingOf,
  usualRules,
} from "../../shared/rules/games";
import { ruleName, valueLine, valueName } from "../../shared/rules/houseRules";
import { myRules } from "../../shared/setup/setup";
import { Choice } from "../../shared/ui";
import { Page } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/useTitle";
import "./RulesPage.css";
import { Departures } from "../../shared/rules/RulesSheet";
import { t } from "../../shared/rules/words";

/** The guide tells the game as this reader has chosen to play it. */
export function RulesPage({ game }: { game: Game }) {
  const [mine, rules] = [myRules(game), usualRules(game)];
  const choices = choicesFor(rules);
  useTitle(`${t().howToPlay} · ${gameName(rules)}`);
  return (
    <Page class="rules-page" title={t().howToPlay}>
      <main class="felt">
        <article class="paper">
          <h2 class="visually-hidden">{gameName(rules)}</h2>
          <Choice
            layout="bare"
            label={t().game}
            options={gameOptions(myRules)}
            value={game}
            onChange={(chosen) => navigate(`/rules/${chosen}`, { replace: true })}
          />
          {(departures(mine).length > 0 || mine.target !== rules.target) && (
            <Departures title={t().yourRules} rules={mine} />
          )}
          <Guide rules={mine} />
          <Section title={t().houseRules} text={[[t().variations]]}>
            <dl>
              {Object.entries(choices).map(([rule, values]) => {
                const usual = settingOf(rules, rule);
                const listed = [usual, ...values.filter((value) => value !== usual)];
                if (rule === "target") {
                  return [
                    <dt key={rule}>{t().target}</dt>,
                    <dd key="">{digits(listed.join(" · "))}</dd>,
                  ];
                }
                return [
                  <dt key={rule}>{ruleName(rule)}</dt>,
                  listed.map((value) => (
                    <dd key={value}>
                      <b>{valueName(rule, value)}:</b> {valueLine(rule, value)}
                    </dd>
                  )),
                ];
              })}
            </dl>
            {presetsOf(game).length > 1 && <p class="rules-source">{t().jawaker}</p>}
          </Section>
        </article>
      </main>
    </Page>
  );
}
