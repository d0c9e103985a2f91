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

const names = words<Record<Game, string>>(
  { tarneeb: "Tarneeb", syrian41: "Syrian 41", "400": "400" },
  { tarneeb: "طرنيب", syrian41: "سوري 41", "400": "400" },
);

const trumps = words(
  { bid: "Bid for trump", turned_card: "Turned card", hearts: "Hearts trump" },
  { bid: "الأعلى يختار", turned_card: "ورقة مكشوفة", hearts: "الطرنيب كبّة" },
);
const USUAL_TRUMP = { tarneeb: "bid", syrian41: "turned_card", "400": "hearts" } as const;

export const gameOf = ({ preset }: { preset: string }): Game =>
  GAMES.find((game) => PRESETS[game].includes(preset)) ?? "tarneeb";

export const gameName = (rules: { preset: string }): string => names()[gameOf(rules)];

/** `rulesOf` gives the rules that a game would be played by, if not its usual ones. */
export const gameOptions = (rulesOf?: (game: Game) => Rules | null) =>
  GAMES.map((value) => {
    const rules = rulesOf?.(value);
    const trump = rules && "trump_from" in rules ? rules.trump_from : USUAL_TRUMP[value];
    return { value, label: names()[value], note: trumps()[trump] };
  });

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
