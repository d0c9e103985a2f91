import { bestLevel } from "../api/options";
import type { Options } from "../generated/wire";
import { choicesFor, GAMES, type Game, presetsOf, type Rules, usualRules } from "../rules/games";
import { fieldsOf, oneOf, stored } from "../storage";

/** What was last chosen. It is checked against what is offered each time it is used. */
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

export function myRules(game = chosenGame()): Rules {
  const kept = fieldsOf(setup.value.rules[game]);
  const rules = presetsOf(game).find(({ preset }) => preset === kept.preset) ?? usualRules(game);
  const allowed = Object.entries(choicesFor(rules))
    .map(([rule, values]) => [rule, oneOf(kept[rule], values, undefined)])
    .filter(([, value]) => value !== undefined);
  return { ...rules, ...Object.fromEntries(allowed) };
}

/** Whoever chose `expert` gets the best there is where it cannot play. */
export const opponentLevel = (options: Options): string =>
  oneOf(
    setup.value.opponents,
    options.levels,
    setup.value.opponents === "expert" ? bestLevel(options) : "normal",
  );

export const partnerLevel = (options: Options): string =>
  oneOf(setup.value.partner, options.levels, bestLevel(options));
