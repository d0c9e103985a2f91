/** What is being asked. The address holds all of it, so a link or a reload loses nothing. */

import {
  choicesFor,
  departures,
  GAMES,
  presetsOf,
  type Rules,
  scoresBySeat,
  settingOf,
} from "../../shared/rules/games";

export type Known = {
  rules: Rules;
  dealer: number;
  scores: number[];
  turned: string | null;
  hand: string[];
  actions: string[];
};
export type Ending = { hands: string[][]; trump: string; leader: number; actions: string[] };
export type Question = Known | Ending;

export const SEATS = [0, 1, 2, 3];
export const MOST_IN_AN_ENDING = 7;

export const isEnding = (question: Question): question is Ending => "hands" in question;

export const showsCard = (rules: Rules) => settingOf(rules, "trump_from") === "turned_card";

/** The scores and the turned card are kept only as far as these rules have them. */
export function under(rules: Rules, known: Known): Known {
  const scores = SEATS.slice(0, scoresBySeat(rules) ? 4 : 2).map((at) => known.scores[at] ?? 0);
  return { ...known, rules, scores, turned: showsCard(rules) ? known.turned : null };
}

export function isComplete(question: Question): boolean {
  if (isEnding(question)) {
    const size = question.hands[0]?.length;
    return !!size && question.hands.every((hand) => hand.length === size);
  }
  return question.hand.length === 13 && (!showsCard(question.rules) || !!question.turned);
}

const cardsIn = (text: string | null | undefined): string[] => [
  ...new Set(text?.match(/[SHDC][2-9TJQKA]/g) ?? []),
];
const listIn = (text: string | null) => (text ? text.split("_") : []);
const seatIn = (text: string | null, usual: number) =>
  SEATS.find((seat) => `${seat}` === text) ?? usual;

/** Whatever is missing or unreadable is left for the reader to fill in. */
export function readQuestion(search: string, usual: Rules): Question {
  const given = new URLSearchParams(search);
  const actions = listIn(given.get("actions"));
  if (given.has("hands")) {
    const hands = SEATS.map((seat) => cardsIn(listIn(given.get("hands"))[seat]));
    const trump = /^([SHDC]|NT)$/.exec(given.get("trump") ?? "")?.[0] ?? "S";
    return { hands, trump, leader: seatIn(given.get("leader"), 0), actions };
  }
  const preset = GAMES.flatMap(presetsOf).find((rules) => rules.preset === given.get("preset"));
  const changes = Object.entries(choicesFor(preset ?? usual)).flatMap(([rule, values]) =>
    values.filter((value) => `${value}` === given.get(rule)).map((value) => [rule, value]),
  );
  const rules = { ...(preset ?? usual), ...Object.fromEntries(changes) };
  return under(rules, {
    rules,
    dealer: seatIn(given.get("dealer"), 3),
    scores: listIn(given.get("scores")).map((text) => (/^-?\d{1,3}$/.test(text) ? +text : 0)),
    turned: cardsIn(given.get("turned"))[0] ?? null,
    hand: cardsIn(given.get("hand")),
    actions,
  });
}

export function addressOfQuestion(question: Question): string {
  const fields = isEnding(question) ? endingFields(question) : knownFields(question);
  const given = Object.entries({ ...fields, actions: question.actions.join("_") });
  const written = given.filter(([, value]) => value !== "" && value !== null);
  return `/position?${written.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

function endingFields({ hands, trump, leader }: Ending) {
  return { hands: hands.map((hand) => hand.join("")).join("_"), trump, leader };
}

function knownFields({ rules, dealer, scores, turned, hand }: Known) {
  const preset = GAMES.flatMap(presetsOf).find((each) => each.preset === rules.preset);
  const changed = ["target", ...departures(rules, preset)];
  return {
    preset: rules.preset,
    ...Object.fromEntries(changed.map((rule) => [rule, settingOf(rules, rule)])),
    dealer,
    scores: scores.join("_"),
    turned,
    hand: hand.join(""),
  };
}
