import { bidIn, callName } from "../../shared/cards/calls";
import type { PositionFault, Text } from "../../shared/generated/wire";
import { words } from "../../shared/i18n";

/** The lists go by seat: me, right, partner, left. */
export const t = words(
  {
    title: "Ask about a hand",
    kind: "What you know",
    kinds: ["My own cards", "An ending"],
    abouts: [
      "Enter what you could see, and the coach ranks your options.",
      "Enter the last cards of all four hands, up to seven each, for the exact answer.",
    ],
    seats: ["Me", "Right", "Partner", "Left"],
    teams: ["Us", "Them"],
    game: "The game",
    done: "Done",
    dealer: "Who dealt?",
    scores: "The score before this hand",
    below: (who: string) => `${who}: below zero`,
    turned: "The turned card",
    myCards: "The 13 cards that I was dealt",
    trump: "Trump",
    leader: "Who leads?",
    whoseCards: "The cards of",
    cardsOf: (count: number) => `${count} of 13 cards`,
    chooseTurned: "Choose the turned card",
    sameSize: "Give all four the same number of cards",
    next: "Next",
    edit: "Change the cards or the score",
    undo: "Undo",
    dropFrom: (count: number) => `Drop the last ${count}`,
    anew: "New",
    prompts: {
      bid: ["Your call", "What did Right call?", "What did Partner call?", "What did Left call?"],
      trump: [
        "You name trump",
        "What did Right name?",
        "What did Partner name?",
        "What did Left name?",
      ],
      play: ["Your card", "What did Right play?", "What did Partner play?", "What did Left play?"],
    },
    toPlay: ["You play", "Right plays", "Partner plays", "Left plays"],
    over: "The hand is over",
    led: "led",
    won: "won the trick",
    ask: "Ask the coach",
    thinking: "The coach is thinking…",
    ranking: "The options, best first",
    win: "Win",
    points: "Points",
    method:
      "The figures are averages over deals that fit what you could see. To go on, tap below what you did.",
    playOut: "Play it out",
    exactly: (ours: boolean, tricks: number, all: number) =>
      `With the best play, ${ours ? "we" : "they"} take ${tricks} of the ${all}.`,
    tricksOf: (tricks: string, all: string) => `${tricks} of ${all}`,
    exactMethod:
      "Each card shows its team’s tricks, if everyone sees all the cards and plays for the team. Tap one to play it.",
    share: "Share this position",
    shared: "What would you do here?",
  },
  {
    title: "اسأل عن جولة",
    kind: "ما تعرفه",
    kinds: ["ورقي أنا", "آخر اللمّات"],
    abouts: [
      "أدخل ما كنت تراه، فيرتّب المدرّب خياراتك.",
      "أدخل ما بقي مع الأربعة، حتى سبع أوراق لكل لاعب، لتعرف الجواب القاطع.",
    ],
    seats: ["أنا", "اليمين", "الشريك", "اليسار"],
    teams: ["لنا", "لهم"],
    game: "اللعبة",
    done: "تم",
    dealer: "من وزّع؟",
    scores: "النتيجة قبل هذه الجولة",
    below: (who) => `${who}: تحت الصفر`,
    turned: "الورقة المكشوفة",
    myCards: "أوراقي الثلاث عشرة",
    trump: "الطرنيب",
    leader: "من يبدأ؟",
    whoseCards: "ورق",
    cardsOf: (count) => `${count} من 13 ورقة`,
    chooseTurned: "اختر الورقة المكشوفة",
    sameSize: "أعطِ الأربعة العدد نفسه من الورق",
    next: "التالي",
    edit: "غيّر الورق أو النتيجة",
    undo: "تراجع",
    dropFrom: (count) => `احذف آخر ${count}`,
    anew: "جديد",
    prompts: {
      bid: ["دورك في الطلب", "ماذا قال اليمين؟", "ماذا قال الشريك؟", "ماذا قال اليسار؟"],
      trump: ["تختار الطرنيب", "ماذا اختار اليمين؟", "ماذا اختار الشريك؟", "ماذا اختار اليسار؟"],
      play: ["دورك في اللعب", "ماذا لعب اليمين؟", "ماذا لعب الشريك؟", "ماذا لعب اليسار؟"],
    },
    toPlay: ["دورك", "دور اليمين", "دور الشريك", "دور اليسار"],
    over: "انتهت الجولة",
    led: "بدأ",
    won: "أخذ اللمّة",
    ask: "اسأل المدرّب",
    thinking: "المدرّب يفكّر…",
    ranking: "الخيارات، والأفضل أولًا",
    win: "الفوز",
    points: "النقاط",
    method: "الأرقام متوسطات لتوزيعات توافق ما كنت تراه. لتكمل، اختر في الأسفل ما فعلته.",
    playOut: "أكمل الجولة بنفسك",
    exactly: (ours, tricks, all) => `بأفضل لعب ${ours ? "نأخذ" : "يأخذون"} ${tricks} من ${all}.`,
    tricksOf: (tricks, all) => `${tricks} من ${all}`,
    exactMethod:
      "تحت كل ورقة لمّات فريقها إن رأى الجميع الورق كله ولعب كلٌّ لفريقه. اختر ورقة لتلعبها.",
    share: "شارك هذا الموقف",
    shared: "ماذا كنت ستفعل هنا؟",
  },
);

/** `@` stands for the card or the call at fault. */
const FAULTS: Record<PositionFault["cause"], [en: string, ar: string]> = {
  hand_size: ["The hands do not have the right number of cards.", "عدد الأوراق غير صحيح."],
  twice: ["@ is there twice.", "@ مكرّرة."],
  game_over: ["At that score the game is already over.", "اللعبة منتهية عند هذه النتيجة."],
  no_turned: ["This game needs the turned card.", "هذه اللعبة تحتاج إلى الورقة المكشوفة."],
  turned: [
    "@ is the turned card, so the dealer holds it, and nobody else.",
    "@ هي المكشوفة، فهي مع الموزّع لا مع غيره.",
  ],
  unreadable: ["Part of this link cannot be read.", "جزء من هذا الرابط غير مفهوم."],
  not_allowed: ["The rules do not allow @ at that turn.", "لا تسمح القواعد بـ@ في ذلك الدور."],
  not_held: ["@ is not in the hand of the player whose turn it was.", "@ ليست مع صاحب الدور."],
  my_card: ["Another player cannot play @, which you hold.", "لا يمكن لغيرك أن يلعب @، فهي معك."],
  must_follow: [
    "@ does not follow suit, and its player could.",
    "@ ليست من اللون الملعوب، ومع صاحبها منه.",
  ],
  showed_out: ["@ is of a suit that its player had run out of.", "@ من لون كان قد نفد من صاحبها."],
  no_layout: [
    "After @, no deal of the other cards fits the suits that were not followed.",
    "بعد @ لا يوافق أي توزيع للورق الباقي الألوانَ التي نفدت.",
  ],
};

export function faultText({ cause, action }: PositionFault): Text {
  const name = action ?? "";
  const shown =
    /^[a-z]/.test(name) || bidIn(name)?.trump === "" ? `“${callName(name)}”` : `[${name}]`;
  const [en, ar] = FAULTS[cause];
  return { en: en.replace("@", shown), ar: ar.replace("@", shown) };
}
