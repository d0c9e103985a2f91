import { words } from "../../shared/i18n";

export const t = words(
  {
    bid: "Bid",
    took: "Took",
    hand: "Hand",
    total: "Total",
    firstTo: (target: number) => `first to ${target}`,
    inPlay: "in play",
    empty: "Each hand is written here as it ends.",
    tookOfBid: (took: number, bid: number) => `${took} of ${bid}`,
    made: { us: "We made it", them: "They made it", watching: "Bid made", me: "You made it" },
    failed: {
      us: "We went down",
      them: "They went down",
      watching: "Bid failed",
      me: "You went down",
    },
    handOver: "The hand is over",
    kaboot: "Kaboot!",
    won: { us: "We won the game", them: "They won the game", watching: "Game over" },
    winners: (pair: string) => `Winners: ${pair}`,
    tricks: (count: number) => (count === 1 ? "1 trick" : `${count} tricks`),
    sides: { us: "We", them: "They" },
    didBid: "bid",
    andTook: (tricks: number) => `, took ${tricks}`,
    onlyTook: (tricks: number) => `took ${tricks}`,
    kabootWorth: (points: number) => `All 13 tricks: a kaboot, worth ${points}.`,
    costs: (bid: number, points: number) => `A failed bid of ${bid} costs ${points} at this table.`,
    defendersGain: {
      tricks: "Against a failed 13, each trick counts twice.",
      penalty: "The other team scores what the bidders lose.",
    },
    sunk: (target: number) => `A team that falls to minus ${target} loses the game.`,
    doubled: (stake: number): string =>
      stake === 2
        ? "Doubled: the bidders’ points count twice."
        : "Redoubled: the bidders’ points count four times.",
    doubledBoth: (stake: number): string =>
      stake === 2
        ? "Doubled: both teams’ points count twice."
        : "Redoubled: both teams’ points count four times.",
    defendersKaboot: "The defenders took all 13, which is worth 16.",
    bigBids: "Big bids are worth more than their number.",
    transfer: "The opponents share what a failed bid loses.",
    notYet: {
      partner_not_negative: (target: number) => `To win, ${target} needs a partner on 0 or more.`,
      partner_positive: (target: number) => `To win, ${target} needs a partner above 0.`,
      opponents_positive: (target: number) =>
        `To win, ${target} needs opponents who total more than 0.`,
    },
    review: "Review",
    reviewHand: (hand: number) => `Review hand ${hand}`,
    next: "Next hand",
    rematch: "Rematch",
    waiting: "Waiting for the others",
    wantRematch: (count: number) => `${count} ready for another game`,
    dealsIn: (seconds: number) => `Dealing in ${seconds} s`,
  },
  {
    bid: "الطلب",
    took: "اللمّات",
    hand: "الجولة",
    total: "المجموع",
    firstTo: (target) => `إلى ${target}`,
    inPlay: "قيد اللعب",
    empty: "تُسجَّل هنا كل جولة عند انتهائها.",
    tookOfBid: (took, bid) => `${took} من ${bid}`,
    made: { us: "جبنا الطلب", them: "جابوا الطلب", watching: "نجح الطلب", me: "جبت طلبك" },
    failed: { us: "خسرنا الطلب", them: "خسروا الطلب", watching: "سقط الطلب", me: "خسرت طلبك" },
    handOver: "انتهت الجولة",
    kaboot: "كبّوت!",
    won: { us: "ربحنا اللعبة", them: "ربحوا اللعبة", watching: "انتهت اللعبة" },
    winners: (pair) => `الفائزان: ${pair}`,
    tricks: (count) =>
      ["لا لمّات", "لمّة واحدة", "لمّتان"][count] ?? `${count} ${count > 10 ? "لمّة" : "لمّات"}`,
    sides: { us: "نحن", them: "هم" },
    didBid: "الطلب",
    andTook: (tricks) => `، اللمّات ${tricks}`,
    onlyTook: (tricks) => `اللمّات ${tricks}`,
    kabootWorth: (points) => `اللمّات الثلاث عشرة كلّها: كبّوت بـ ${points} نقطة.`,
    costs: (bid, points) => `خسارة طلب ${bid} تكلّف ${points} نقطة على هذه الطاولة.`,
    defendersGain: {
      tricks: "إذا سقط طلب 13 حُسبت كل لمّة للخصم مرتين.",
      penalty: "يسجّل الخصم ما يخسره أصحاب الطلب.",
    },
    sunk: (target) => `يخسر اللعبة من يهبط رصيده إلى ${target} تحت الصفر.`,
    doubled: (stake) =>
      stake === 2 ? "دبل: نقاط أصحاب الطلب مضاعفة." : "ريدبل: نقاط أصحاب الطلب أربعة أضعاف.",
    doubledBoth: (stake) =>
      stake === 2 ? "دبل: نقاط الفريقين مضاعفة." : "ريدبل: نقاط الفريقين أربعة أضعاف.",
    defendersKaboot: "أخذ الخصم اللمّات كلها، وهذا بـ 16 نقطة.",
    bigBids: "الطلبات الكبيرة تُحسب بأكثر من رقمها.",
    transfer: "يتقاسم الخصمان نقاط الطلب الخاسر.",
    notYet: {
      partner_not_negative: (target) => `لا فوز بـ ${target} ورصيد الشريك تحت الصفر.`,
      partner_positive: (target) => `لا فوز بـ ${target} إلا ورصيد الشريك فوق الصفر.`,
      opponents_positive: (target) => `لا فوز بـ ${target} إلا ومجموع الخصمين فوق الصفر.`,
    },
    review: "مراجعة",
    reviewHand: (hand) => `راجع الجولة ${hand}`,
    next: "الجولة التالية",
    rematch: "لعبة أخرى",
    waiting: "بانتظار الآخرين",
    wantRematch: (count) => `الجاهزون: ${count}`,
    dealsIn: (seconds) => `التوزيع بعد ${seconds} ث`,
  },
);
