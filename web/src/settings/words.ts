import { words } from "../i18n";

export const t = words(
  {
    title: "Settings",
    language: "Language",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    sound: "Sounds",
    autoPlay: "Play my only legal card",
    autoPlayHint: "With no choice, it goes by itself.",
    twoTap: "Two taps to play a card",
    twoTapHint: "The first lifts it, the second plays it.",
    ascending: "Low cards first",
    ascendingHint: "Suits run from two up to ace.",
    arabicDigits: "Arabic-Indic digits",
    arabicDigitsHint: "Scores and bids in ١ ٢ ٣.",
  },
  {
    title: "الإعدادات",
    language: "اللغة",
    speed: "السرعة",
    speeds: { slow: "بطيئة", normal: "عادية", fast: "سريعة" },
    sound: "الأصوات",
    autoPlay: "العب عنّي الورقة الإجبارية",
    autoPlayHint: "حين لا يكون لديك خيار، تُلعب الورقة وحدها.",
    twoTap: "لمستان للعب الورقة",
    twoTapHint: "الأولى ترفعها والثانية تلعبها.",
    ascending: "الأوراق الصغيرة أولًا",
    ascendingHint: "يُرتَّب كل لون من الاثنين حتى الأص.",
    arabicDigits: "الأرقام المشرقية",
    arabicDigitsHint: "النقاط والطلبات بالأرقام ١ ٢ ٣.",
  },
);
