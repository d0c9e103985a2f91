import type { Fault } from "../../shared/generated/wire";
import { isolated, words } from "../../shared/i18n";
import type { Terms } from "./games";
import { nameOf } from "./names";

type Facts = { name: string; found: number; limit: number; score: string | null };

const t = words<Record<Fault["cause"], (facts: Facts) => string>>(
  {
    low_bid: ({ name, found, limit, score }) =>
      `${name} bid ${found}, but the lowest bid is ${limit}${score ? ` at a score of ${score}` : ""}.`,
    high_bid: ({ name, found, limit }) => `${name} bid ${found}, but the highest bid is ${limit}.`,
    low_total: ({ found, limit, score }) =>
      `The bids total ${found}. ${score ? `With a player on ${score}, a` : "A"} hand under ${limit} is thrown in.`,
    many_tricks: ({ found, limit }) => `${found} tricks are too many: a hand has ${limit}.`,
    tricks_total: ({ found, limit }) => `The tricks total ${found}, but a hand has ${limit}.`,
    no_tricks: () => "This hand’s tricks are missing.",
    dealer_must_bid: () => "By your house rules the dealer must bid, so no hand is thrown in.",
    no_double: () => "This hand is doubled, but this game has no doubles.",
    no_redouble: () => "This hand is redoubled, but your house rules have no redouble.",
    no_redeal: () => "By your house rules a weak hand is played, not dealt again.",
    other_game: () => "This hand was written for another game. Enter it again.",
    game_over: () => "The game was already won before this hand.",
  },
  {
    low_bid: ({ name, found, limit, score }) =>
      `طلب ${name} هو ${found}، وأقل طلب ${score ? `عند رصيد ${score} ` : ""}هو ${limit}.`,
    high_bid: ({ name, found, limit }) => `طلب ${name} هو ${found}، وأعلى طلب هو ${limit}.`,
    low_total: ({ found, limit, score }) =>
      `مجموع الطلب ${found}، و${score ? `مع رصيد ${score} على الطاولة ` : ""}يُعاد التوزيع إن قلّ عن ${limit}.`,
    many_tricks: ({ found, limit }) => `عدد اللمّات ${found}، وفي الجولة ${limit} لمّة فقط.`,
    tricks_total: ({ found, limit }) => `مجموع اللمّات ${found}، ويجب أن يكون ${limit}.`,
    no_tricks: () => "لم تُسجَّل لمّات هذه الجولة.",
    dealer_must_bid: () => "في قواعدكم يُجبَر الموزّع على الطلب، فلا إعادة توزيع.",
    no_double: () => "في هذه الجولة دبل، ولا دبل في هذه اللعبة.",
    no_redouble: () => "في هذه الجولة ريدبل، ولا ريدبل في قواعدكم.",
    no_redeal: () => "في قواعدكم تُلعب اليد الضعيفة، ولا يُعاد توزيعها.",
    other_game: () => "سُجّلت هذه الجولة للعبة أخرى. أدخلها من جديد.",
    game_over: () => "انتهت اللعبة قبل هذه الجولة.",
  },
);

export function faultText(game: Terms, fault: Fault): string {
  const { cause, seat, found = 0, limit = 0, risen_at } = fault;
  const name = isolated(nameOf(game, seat ?? 0));
  return t()[cause]({ name, found, limit, score: risen_at ? String(risen_at) : null });
}
