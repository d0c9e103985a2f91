import type { Options, Rules, RuleValue } from "../api/options";
import { words } from "../i18n";

export const GAMES = ["tarneeb", "syrian41", "400"] as const;
export type Game = (typeof GAMES)[number];

/** Each game's usual form comes first. */
export const PRESETS: Record<Game, [string, ...string[]]> = {
  tarneeb: ["classic", "classic-double"],
  syrian41: ["syrian41", "syrian41-transfer"],
  "400": ["400"],
};

const games = words<Record<Game, [name: string, note: string]>>(
  {
    tarneeb: ["Tarneeb", "Bid for trump"],
    syrian41: ["Syrian 41", "Turned card"],
    "400": ["400", "Hearts trump"],
  },
  {
    tarneeb: ["طرنيب", "الأعلى يختار"],
    syrian41: ["سوري 41", "ورقة مكشوفة"],
    "400": ["400", "الطرنيب كبّة"],
  },
);

export const gameOf = ({ preset }: { preset: string }): Game =>
  GAMES.find((game) => PRESETS[game].includes(preset)) ?? "tarneeb";

export const gameName = (rules: { preset: string }): string => games()[gameOf(rules)][0];

export const gameOptions = () =>
  GAMES.map((value) => ({ value, label: games()[value][0], note: games()[value][1] }));

export const settingOf = (rules: Rules, rule: string) =>
  (rules as Record<string, RuleValue>)[rule] as RuleValue;

export const choicesFor = (rules: Rules, options: Options) =>
  options.choices["auction" in rules ? "tarneeb" : "own_bids"];

/** The house rules, other than the target, that these rules set otherwise than `usual`. */
export const departures = (rules: Rules, usual: Rules | undefined): string[] =>
  Object.keys(usual ?? {}).filter(
    (rule) =>
      rule !== "preset" &&
      rule !== "target" &&
      settingOf(rules, rule) !== settingOf(usual as Rules, rule),
  );

export const usualRules = (game: Game, options: Options) =>
  options.presets[PRESETS[game][0]] as Rules;

/** The preset that these rules amount to, whatever their target. */
export const matchingPreset = (rules: Rules, options: Options): string | undefined =>
  PRESETS[gameOf(rules)].find((name) => departures(rules, options.presets[name]).length === 0);
