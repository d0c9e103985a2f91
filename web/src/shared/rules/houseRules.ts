import type { CATALOGUE } from "../generated/catalogue";
import { words } from "../i18n";
import { type Game, type Rules, type RuleValue, settingOf } from "./games";

type Choices<G extends Game> = (typeof CATALOGUE)[G]["choices"];
type Rule = Exclude<{ [G in Game]: keyof Choices<G> }[Game], "target">;
type ValueOf<R extends Rule> = {
  [G in Game]: Choices<G> extends Record<R, readonly (infer V extends RuleValue)[]> ? V : never;
}[Game];
type Value = [label: string, line: string];
/** A rule or a value added to the server fails the type check until it has words here. */
type Told = { [R in Rule]: { name: string } & Record<`${ValueOf<R>}`, Value> };

const en: Told = {
  auction: {
    name: "Bidding",
    open: ["Open", "Bidding goes round until three players have passed."],
    one_round: [
      "One round",
      "Everyone speaks once, and the dealer may win by matching the top bid.",
    ],
  },
  all_pass: {
    name: "If all four pass",
    same_dealer: ["Same dealer", "If all four pass, the same dealer deals again."],
    next_dealer: ["Next dealer", "If all four pass, the next player deals."],
    dealer_bids: ["Dealer must bid", "If the first three pass, the dealer has to bid."],
  },
  first_lead_trump: {
    name: "First card",
    false: ["Any card", "The top bidder opens with any card."],
    true: ["A trump", "The top bidder must open with a trump, if they hold one."],
  },
  failed_bid_multiplier: {
    name: "A failed bid costs",
    1: ["The bid", "Fall short, and your team loses what it bid."],
    2: ["Double", "Fall short, and your team loses twice what it bid."],
  },
  defenders_gain: {
    name: "Breaking a bid earns",
    tricks: ["Tricks taken", "The team that breaks a bid scores the tricks it took."],
    penalty: ["The penalty", "The team that breaks a bid scores whatever the bidders lose."],
  },
  kaboot: {
    name: "All 13 tricks (kaboot)",
    true: [
      "16, or 26 if bid",
      "All 13 tricks score 16, or 26 if you bid 13. A failed 13 costs 16.",
    ],
    false: ["No bonus", "There is no bonus for all 13 tricks, and 13 is a bid like any other."],
  },
  double_defenders_on_13: {
    name: "Breaking a bid of 13",
    true: ["Tricks doubled", "Against a failed 13, each trick taken counts twice."],
    false: ["Not doubled", "Against a failed 13, each trick taken counts once."],
  },
  lose_at_minus_target: {
    name: "Far below zero",
    false: ["Play on", "A team plays on however far below zero it falls."],
    true: ["You lose", "A team loses if it falls as far below zero as the target is above it."],
  },
  trump_from: {
    name: "Trump",
    turned_card: [
      "Turned card",
      "The dealer shows their last card and keeps it. The other suit of its colour is trump.",
    ],
    hearts: ["Always hearts", "Hearts are trump in every hand."],
  },
  bid_values: {
    name: "A bid is worth",
    face: ["Its number", "A bid is worth its number: a bid of 4 wins or loses 4."],
    double_from_7: ["Double from 7", "A bid is worth its number, and twice that from 7 up."],
    400: ["400 scale", "Big bids are worth more than their number, up to 40 for a bid of 10."],
  },
  rising_minimums: {
    name: "Lowest bid",
    false: ["Always 2", "The lowest bid is 2, and the four bids must add up to 11 or more."],
    true: [
      "Rises with score",
      "The lowest bid is 2 and the lowest total 11. Each rises by one at 30, 40 and 50 points: the bid with your own score, the total with the highest.",
    ],
  },
  failed_bid_to_opponents: {
    name: "Points lost on a bid",
    false: ["Go to nobody", "Points lost on a failed bid go to nobody."],
    true: [
      "Go to opponents",
      "The two opponents split what a failed bid loses. The one who plays next gets any odd point.",
    ],
  },
  win_needs: {
    name: "A win also needs",
    partner_positive: ["Partner above 0", "It counts as a win only if your partner is above zero."],
    opponents_positive: [
      "Opponents above 0",
      "It counts as a win only if the opponents’ scores add up to more than zero.",
    ],
    partner_not_negative: [
      "Partner at 0 or more",
      "It counts as a win only if your partner is on zero or more.",
    ],
  },
  no_trump: {
    name: "No-trump",
    false: ["Not played", "Every hand has a trump suit."],
    true: [
      "Allowed",
      "The top bidder may play with no trump, and then only the suit led can win a trick.",
    ],
  },
  weak_hand: {
    name: "A very weak hand",
    false: ["Is played", "Every hand is played, however weak."],
    true: [
      "May be redealt",
      "On your first turn you may ask for a redeal if you have no ace, no king in a suit of two or more, no queen in three or more and no jack in four or more. The next player deals.",
    ],
  },
  defenders_kaboot: {
    name: "Defenders take all 13",
    false: ["No bonus", "Defenders who take all 13 tricks get no bonus."],
    true: ["16", "Defenders who take all 13 tricks score at least 16."],
  },
  suit_order: {
    name: "Order of the suits",
    CDHS: ["Spades highest", "From the lowest, the suits rank clubs, diamonds, hearts, spades."],
    CSHD: ["Diamonds highest", "From the lowest, the suits rank clubs, spades, hearts, diamonds."],
  },
  auction_end: {
    name: "The bidding ends",
    full_round: [
      "After a full round",
      "The bidding ends when four calls in a row bring no new bid, so the top bidder has the last word.",
    ],
    three_passes: [
      "After three passes",
      "Once there is a bid, three passes in a row end the bidding.",
    ],
  },
  redouble: {
    name: "Redouble",
    false: ["Not played", "A double cannot be answered, except by a new bid."],
    true: ["Allowed", "The doubled team may redouble, which makes it four times."],
  },
  doubling: {
    name: "A double counts for",
    declarer: ["The bidders", "A double multiplies what the bidders win or lose by two."],
    both: ["Both teams", "A double multiplies both teams’ points by two."],
  },
};

const ar: Told = {
  auction: {
    name: "الطلب",
    open: ["مفتوح", "يدور الطلب حتى يقول ثلاثة لاعبين «باس»."],
    one_round: ["دورة واحدة", "يتكلّم كل لاعب مرة واحدة، ويكفي الموزّعَ أن يعادل أعلى طلب ليأخذه."],
  },
  all_pass: {
    name: "إذا قال الجميع «باس»",
    same_dealer: ["الموزّع نفسه", "إذا قال الأربعة «باس» أعاد الموزّع نفسه التوزيع."],
    next_dealer: ["الموزّع التالي", "إذا قال الأربعة «باس» انتقل التوزيع إلى اللاعب التالي."],
    dealer_bids: ["الموزّع مُجبَر", "إذا قال الثلاثة الأوائل «باس» وجب على الموزّع أن يطلب."],
  },
  first_lead_trump: {
    name: "الورقة الأولى",
    false: ["أي ورقة", "يبدأ صاحب الطلب بأي ورقة يشاء."],
    true: ["من الطرنيب", "على صاحب الطلب أن يبدأ بورقة طرنيب إن كانت معه."],
  },
  failed_bid_multiplier: {
    name: "خسارة الطلب",
    1: ["بقدر الطلب", "إن قصّر فريقك عن طلبه خسر بقدر ما طلب."],
    2: ["مضاعفة", "إن قصّر فريقك عن طلبه خسر ضعف ما طلب."],
  },
  defenders_gain: {
    name: "مكسب إسقاط الطلب",
    tricks: ["عدد اللمّات", "الفريق الذي يُسقط الطلب يسجّل عدد لمّاته."],
    penalty: ["قيمة الخسارة", "الفريق الذي يُسقط الطلب يسجّل ما خسره خصمه."],
  },
  kaboot: {
    name: "الكبّوت",
    true: ["16، أو 26 بالطلب", "الكبّوت بـ16 نقطة، وبـ26 إن طلبت 13. ومن طلب 13 وقصّر خسر 16."],
    false: ["بلا مكافأة", "لا مكافأة على الكبّوت، وطلب 13 يُحسب كأي طلب آخر."],
  },
  double_defenders_on_13: {
    name: "إسقاط طلب 13",
    true: ["اللمّة بنقطتين", "إذا سقط طلب 13 حُسبت كل لمّة للخصم بنقطتين."],
    false: ["اللمّة بنقطة", "إذا سقط طلب 13 حُسبت كل لمّة للخصم بنقطة واحدة."],
  },
  lose_at_minus_target: {
    name: "النزول تحت الصفر",
    false: ["يستمر اللعب", "يستمر الفريق في اللعب مهما نزل رصيده تحت الصفر."],
    true: ["يُخسِر اللعبة", "يخسر الفريق اللعبة إذا نزل رصيده تحت الصفر بقدر نقاط الفوز."],
  },
  trump_from: {
    name: "الطرنيب",
    turned_card: [
      "بالورقة المكشوفة",
      "يكشف الموزّع آخر أوراقه وتبقى معه، والطرنيب أخو لونها: الكبّة والديناري أخوان، وكذلك البستوني والسباتي.",
    ],
    hearts: ["كبّة دائمًا", "الكبّة هي الطرنيب في كل الجولات."],
  },
  bid_values: {
    name: "قيمة الطلب",
    face: ["بعدده", "قيمة الطلب عدده: من طلب 4 ربح 4 أو خسرها."],
    double_from_7: ["مضاعفة من 7", "قيمة الطلب عدده، وتتضاعف من طلب 7 فما فوق."],
    400: ["جدول 400", "الطلبات الكبيرة قيمتها أعلى من عددها، وتصل إلى 40 لطلب 10."],
  },
  rising_minimums: {
    name: "أقل طلب",
    false: ["2 دائمًا", "أقل طلب 2، ويجب ألّا يقلّ مجموع الطلبات الأربعة عن 11."],
    true: [
      "يرتفع مع الرصيد",
      "أقل طلب 2 وأقل مجموع 11، ويزيد كلٌّ منهما واحدًا عند 30 و40 و50 نقطة: الطلب بحسب رصيدك، والمجموع بحسب أعلى رصيد.",
    ],
  },
  failed_bid_to_opponents: {
    name: "نقاط الطلب الخاسر",
    false: ["لا يأخذها أحد", "النقاط التي يخسرها اللاعب لا تذهب إلى أحد."],
    true: ["للخصمين", "يتقاسم الخصمان ما يخسره اللاعب، والنقطة الزائدة لمن على يمينه."],
  },
  win_needs: {
    name: "شرط الفوز الآخر",
    partner_positive: ["شريكك فوق 0", "لا يُحتسب الفوز إلا إذا كان رصيد شريكك فوق الصفر."],
    opponents_positive: [
      "الخصمان فوق 0",
      "لا يُحتسب الفوز إلا إذا كان مجموع رصيد الخصمين فوق الصفر.",
    ],
    partner_not_negative: [
      "شريكك 0 أو أكثر",
      "لا يُحتسب الفوز إلا إذا كان رصيد شريكك صفرًا أو أكثر.",
    ],
  },
  no_trump: {
    name: "بدون طرنيب",
    false: ["غير مسموح", "لكل جولة لون طرنيب."],
    true: ["مسموح", "لصاحب الطلب أن يلعب بدون طرنيب، فلا يأخذ اللمّة إلا اللون الذي بدأت به."],
  },
  weak_hand: {
    name: "اليد الضعيفة جدًا",
    false: ["تُلعب", "تُلعب كل يد مهما كانت ضعيفة."],
    true: [
      "يُعاد توزيعها",
      "لك في أول دورك أن تطلب إعادة التوزيع إن لم يكن معك أص، ولا شايب في لون من ورقتين فأكثر، ولا بنت في ثلاث فأكثر، ولا شب في أربع فأكثر. ويوزّع اللاعب التالي.",
    ],
  },
  defenders_kaboot: {
    name: "كبّوت الخصم",
    false: ["بلا مكافأة", "لا مكافأة للخصم إذا أخذ اللمّات كلها."],
    true: ["16", "إذا أخذ الخصم اللمّات كلها سجّل 16 على الأقل."],
  },
  suit_order: {
    name: "ترتيب الألوان",
    CDHS: ["البستوني أعلاها", "ترتيب الألوان من الأدنى: سباتي، ديناري، كبّة، بستوني."],
    CSHD: ["الديناري أعلاها", "ترتيب الألوان من الأدنى: سباتي، بستوني، كبّة، ديناري."],
  },
  auction_end: {
    name: "نهاية الطلب",
    full_round: [
      "بعد دورة كاملة",
      "ينتهي الطلب إذا تكلّم الأربعة بلا طلب جديد، فالكلمة الأخيرة لصاحب أعلى طلب.",
    ],
    three_passes: ["بعد ثلاث «باس»", "متى وُجد طلب، أنهته ثلاث «باس» متتالية."],
  },
  redouble: {
    name: "الريدبل",
    false: ["غير مسموح", "لا ردّ على الدبل إلا بطلب جديد."],
    true: ["مسموح", "للفريق المدبول أن يقول «ريدبل»، فتصير النقاط أربعة أضعاف."],
  },
  doubling: {
    name: "الدبل يضاعف نقاط",
    declarer: ["أصحاب الطلب", "يضاعف الدبل ما يربحه أصحاب الطلب أو يخسرونه."],
    both: ["الفريقين", "يضاعف الدبل نقاط الفريقين."],
  },
};

const told = words<Record<string, Record<string, string | Value>>>(en, ar);

export const ruleName = (rule: string) => String(told()[rule]?.name ?? rule);
export const valueName = (rule: string, value: unknown) =>
  told()[rule]?.[String(value)]?.[0] ?? String(value);
export const valueLine = (rule: string, value: unknown) => told()[rule]?.[String(value)]?.[1] ?? "";

/** Whether a house rule can make any difference, given the others. */
export const applies = (rules: Rules, rule: string): boolean =>
  !["double_defenders_on_13", "defenders_kaboot"].includes(rule) ||
  (!!settingOf(rules, "kaboot") && settingOf(rules, "defenders_gain") !== "penalty");

/** What a house rule means at a table with these rules; nothing, if it has no effect there. */
export const lineFor = (rules: Rules, rule: string): string =>
  applies(rules, rule) ? valueLine(rule, settingOf(rules, rule)) : "";
