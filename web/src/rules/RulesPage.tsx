import { options, type Rules } from "../api/options";
import { digits } from "../i18n";
import { navigate } from "../router";
import { Choice } from "../ui";
import { Page } from "../ui/Page";
import { useTitle } from "../ui/useTitle";
import { Guide, Section } from "./Guide";
import {
  choicesFor,
  departures,
  type Game,
  gameName,
  gameOptions,
  settingOf,
  usualRules,
} from "./games";
import { ruleName, valueLine, valueName } from "./houseRules";
import "./RulesPage.css";
import { Departures } from "./RulesSheet";
import { t } from "./words";

/** The guide tells the game as `rulesOf` says that this reader plays it. */
export function RulesPage({
  game,
  rulesOf,
}: {
  game: Game;
  rulesOf: (game: Game) => Rules | null;
}) {
  const mine = rulesOf(game);
  const rules = options.value && usualRules(game, options.value);
  const choices = rules && options.value ? choicesFor(rules, options.value) : {};
  useTitle(`${t().howToPlay} · ${gameName({ preset: game })}`);
  return (
    <Page class="rules-page" title={t().howToPlay}>
      <main class="felt">
        <article class="paper">
          <h2 class="visually-hidden">{gameName({ preset: game })}</h2>
          <Choice
            layout="bare"
            label={t().game}
            options={gameOptions(rulesOf)}
            value={game}
            onChange={(chosen) => navigate(`/rules/${chosen}`, { replace: true })}
          />
          {mine &&
            rules &&
            (departures(mine, rules).length > 0 || mine.target !== rules.target) && (
              <Departures title={t().yourRules} rules={mine} />
            )}
          {mine && <Guide rules={mine} />}
          {rules && (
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
              {game !== "400" && <p class="rules-source">{t().jawaker}</p>}
            </Section>
          )}
        </article>
      </main>
    </Page>
  );
}
