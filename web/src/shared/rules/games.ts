/** The games and their house rules, as the server's registry lists them. */

import { CATALOGUE, GAMES } from "../generated/catalogue";
import type { State } from "../generated/wire";
import { words } from "../i18n";

export { GAMES };
export type Game = (typeof GAMES)[number];
export type Rules = State["rules"];
export type RuleValue = string | number | boolean;

type Named = { preset: string };

const names = words<Record<Game, string>>(
  { tarneeb: "Tarneeb", syrian41: "Syrian 41", "400": "400", egyptian: "Egyptian" },
  { tarneeb: "طرنيب", syrian41: "سوري 41", "400": "400", egyptian: "مصري" },
);

/** How trump is chosen: by the game's name, or by the house rule `trump_from` if it has one. */
const trumps = words<Record<string, string>>(
  {
    tarneeb: "Bid for trump",
    egyptian: "Suit bids",
    turned_card: "Turned card",
    hearts: "Hearts trump",
  },
  {
    tarneeb: "الأعلى يختار",
    egyptian: "الطلب بلونه",
    turned_card: "ورقة مكشوفة",
    hearts: "الطرنيب كبّة",
  },
);

/** The usual one comes first. */
export const presetsOf = (game: Game): readonly Rules[] => CATALOGUE[game].presets;

export const usualRules = (game: Game): Rules => CATALOGUE[game].presets[0];

export const gameOf = ({ preset }: Named): Game =>
  GAMES.find((game) => presetsOf(game).some((rules) => rules.preset === preset)) ?? GAMES[0];

export const gameName = (rules: Named): string => names()[gameOf(rules)];

/** Whether each player bids for their own tricks and keeps their own score. */
export const scoresBySeat = (rules: Named): boolean => CATALOGUE[gameOf(rules)].scoresBy === "seat";

/** Whether a bid names its trump, and can be doubled. */
export const hasSuitBids = (rules: Named): boolean => CATALOGUE[gameOf(rules)].suitBids;

/** Each house rule's values, the default first. */
export const choicesFor = (rules: Named): Record<string, readonly RuleValue[]> =>
  CATALOGUE[gameOf(rules)].choices;

/** Rules leave out some house rules that are at their default. */
export const settingOf = (rules: Rules, rule: string) =>
  ((({ ...rules }) as Record<string, RuleValue>)[rule] ??
    choicesFor(rules)[rule]?.[0]) as RuleValue;

/** `rulesOf` gives the rules that a game would be played by. */
export const gameOptions = (rulesOf: (game: Game) => Rules = usualRules) =>
  GAMES.map((value) => ({
    value,
    label: names()[value],
    note: trumps()[String(settingOf(rulesOf(value), "trump_from") ?? value)],
  }));

/** The house rules, other than the target, that these rules set otherwise than `usual`. */
export const departures = (rules: Rules, usual = usualRules(gameOf(rules))): string[] =>
  Object.keys(choicesFor(rules)).filter(
    (rule) => rule !== "target" && settingOf(rules, rule) !== settingOf(usual, rule),
  );

/** The preset that these rules amount to, whatever their target. */
export const matchingPreset = (rules: Rules): string | undefined =>
  presetsOf(gameOf(rules)).find((preset) => departures(rules, preset).length === 0)?.preset;
