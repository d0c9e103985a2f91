import { words } from "../i18n";

type Presets = Record<string, [name: string, note: string]>;

export const presetWords = words<Presets>(
  {
    classic: ["Classic", "A failed bid costs what was bid, and the other team scores its tricks."],
    "classic-double": [
      "Double penalty",
      "A failed bid costs double, and the other team gets those points.",
    ],
    syrian41: ["Classic", "A failed bid costs only you. To win, your partner must be above zero."],
    "syrian41-transfer": [
      "Losses go to the opponents",
      "They share what you lose. To win, their total must be above zero.",
    ],
    "400": ["Lebanese 400", "Hearts are trump, big bids pay extra, and minimum bids rise."],
    egyptian: ["Egyptian Tarneeb", "Each bid names its suit, and the opponents may double it."],
  },
  {
    classic: ["التقليدي", "الطلب الخاسر يُخصم بقدره، ويسجّل الخصم لمّاته."],
    "classic-double": ["الخسارة مضاعفة", "الطلب الخاسر يُخصم ضعفه، وتذهب نقاطه إلى الخصم."],
    syrian41: ["التقليدي", "خسارة الطلب عليك وحدك، وللفوز يجب أن يكون شريكك فوق الصفر."],
    "syrian41-transfer": [
      "الخسارة للخصمين",
      "يتقاسم الخصمان ما تخسره، وللفوز يجب أن يكون مجموعهما فوق الصفر.",
    ],
    "400": ["400 اللبنانية", "الطرنيب كبّة، والطلب الكبير يربح أكثر، وأقل طلب يرتفع مع الرصيد."],
    egyptian: ["الطرنيب المصري", "كل طلب يسمّي لونه، وللخصم أن يدبله."],
  },
);

export const t = words(
  {
    howToPlay: "How to play",
    game: "Game",
    presets: "Way of playing",
    target: "Points to win",
    houseRules: "House rules",
    atThisTable: "At this table",
    yourRules: "As you have chosen to play",
    firstTo: (game: string, target: number) => `${game}, first to ${target}`,
    usual: "The usual rules",
    changes: (count: number) => (count === 1 ? "1 change" : `${count} changes`),
    variations:
      "Every family has its own rules. Choose yours under Game options; the usual way is listed first.",
    jawaker:
      "“Double penalty” in Tarneeb and “Losses go to the opponents” in Syrian 41 follow Jawaker’s English rules page to the letter. The other sources we read disagree with it, and it may be a slip of translation, so you can play them but they are not the default. The same page gives 16 to defenders who take all 13 tricks, which is a house rule here.",
  },
  {
    howToPlay: "طريقة اللعب",
    game: "اللعبة",
    presets: "نمط اللعب",
    target: "نقاط الفوز",
    houseRules: "قواعد الطاولة",
    atThisTable: "على هذه الطاولة",
    yourRules: "كما اخترت أن تلعب",
    firstTo: (game, target) => `${game}، إلى ${target}`,
    usual: "القواعد المعتادة",
    changes: (count) => ["تعديل واحد", "تعديلان"][count - 1] ?? `${count} تعديلات`,
    variations: "لكل بيت قواعده. اختر ما يناسبك من «خيارات اللعب»، والخيار الأول هنا هو المعتاد.",
    jawaker:
      "نمطا «الخسارة مضاعفة» في الطرنيب و«الخسارة للخصمين» في السوري 41 مأخوذان حرفيًا من صفحة القواعد الإنجليزية في جواكر. المصادر الأخرى التي قرأناها تخالفها، ولعلّه خطأ في الترجمة، لذلك أتحناهما ولم نجعلهما الأصل. وتعطي الصفحة نفسها 16 للخصم إذا أخذ اللمّات كلها، وهذا عندنا من قواعد الطاولة.",
  },
);
