import { bestLevel, type Options, options as offered, type Rules } from "../api/options";
import { choicesFor, GAMES, type Game, PRESETS, usualRules } from "../rules/games";
import { fieldsOf, oneOf, stored } from "../storage";

/** What was last chosen. It is checked against the server's offer each time it is used. */
type Setup = {
  game: Game;
  opponents: unknown;
  /** Null: the best level there is, today and after an upgrade. */
  partner: unknown;
  rules: Record<string, unknown>;
};

const [setup, setSetup] = stored("setup", (raw): Setup => {
  const { game, opponents, partner, rules } = fieldsOf(raw);
  return { game: oneOf(game, GAMES, "tarneeb"), opponents, partner, rules: fieldsOf(rules) };
});

export const chosenGame = (): Game => setup.value.game;

export function choose(partial: Partial<Setup>): void {
  setSetup({ ...setup.peek(), ...partial });
}

export function chooseRules(rules: Rules): void {
  choose({ rules: { ...setup.peek().rules, [chosenGame()]: rules } });
}

/** Null until the server has said what it offers. */
export const myRules = (game: Game): Rules | null =>
  offered.value && chosenRules(offered.value, game);

export function chosenRules(options: Options, game = chosenGame()): Rules {
  const kept = fieldsOf(setup.value.rules[game]);
  const preset = options.presets[oneOf(kept.preset, PRESETS[game], "")];
  const rules = preset ?? usualRules(game, options);
  const allowed = Object.entries(choicesFor(rules, options))
    .map(([rule, values]) => [rule, oneOf(kept[rule], values, undefined)])
    .filter(([, value]) => value !== undefined);
  return { ...rules, ...Object.fromEntries(allowed) };
}

export const opponentLevel = ({ levels }: Options): string =>
  oneOf(setup.value.opponents, levels, "normal");

export const partnerLevel = (options: Options): string =>
  oneOf(setup.value.partner, options.levels, bestLevel(options));
