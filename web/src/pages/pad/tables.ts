/** The rules' answers, as scripts/pad_tables.py tabulates them. That file says what each means. */

import { PAD_TABLES } from "../../shared/generated/padTables";
import type { Fault } from "../../shared/generated/wire";
import { choicesFor, gameOf, type Rules, settingOf } from "../../shared/rules/games";

type ByScore<T> = [from: number, answer: T][];
type ByNumber<T> = Record<number, T | undefined>;

type Tables = {
  thrown_in: [passed: ThrownIn, weak: ThrownIn];
  lowest_bid: ByScore<number>;
  winning: { target: number; partner: number | null; rivals: number | null; sunk: number | null };
  contracts: ByNumber<ByNumber<number[][]>>;
  stakes: ByNumber<Fault | null>;
  own_bids: ByScore<ByNumber<[failed: number[], made: number[]]>>;
  lowest_total: ByScore<number>;
};
type ThrownIn = { fault: Fault | null; step: number };
type Tabulated = { [N in keyof Tables]: { rules: string[]; index: number[]; tables: Tables[N][] } };

export function tableFor<N extends keyof Tables>(rules: Rules, name: N): Tables[N] {
  const ofGame = (PAD_TABLES as Record<string, Tabulated>)[gameOf(rules)] as Tabulated;
  const { rules: read, index, tables } = ofGame[name];
  const setting = read.reduce((sum, rule) => {
    const values = choicesFor(rules)[rule] ?? [];
    return sum * values.length + values.indexOf(settingOf(rules, rule));
  }, 0);
  return tables[index[setting] ?? 0] as Tables[N];
}

export const atScore = <T>(runs: ByScore<T>, score: number): T =>
  runs.filter(([from], at) => at === 0 || from <= score).at(-1)?.[1] as T;
