import { words } from "../../shared/i18n";

export const t = words(
  {
    title: "Tarneeb",
    menu: "Menu",
    hand: (number: number) => `Hand ${number}`,
    mute: "Turn sounds off",
    unmute: "Turn sounds on",
    otherLanguage: "العربية",
    rules: "Rules",
    settings: "Settings",
    home: "Go home",
    homeNote: "Your seat is kept until you come back.",
    leave: "Leave the game",
    leaveNote: "A bot takes your seat.",
    leaveTitle: "Leave the game?",
    leaveWarning:
      "A bot takes your seat, and the game goes on without you. You can sit again between hands, by the table’s link, unless someone else has sat there first.",
    stay: "Stay",
  },
  {
    title: "طرنيب",
    menu: "القائمة",
    hand: (number) => `الجولة ${number}`,
    mute: "كتم الأصوات",
    unmute: "تشغيل الأصوات",
    otherLanguage: "English",
    rules: "القواعد",
    settings: "الإعدادات",
    home: "إلى الرئيسية",
    homeNote: "يبقى مقعدك محفوظًا، وتتابع اللعب من هناك.",
    leave: "غادر اللعبة",
    leaveNote: "يأخذ روبوت مقعدك.",
    leaveTitle: "تغادر اللعبة؟",
    leaveWarning:
      "سيأخذ روبوت مقعدك ويستمر اللعب من دونك. يمكنك أن تعود بين جولتين من رابط الطاولة، ما لم يسبقك غيرك إلى المقعد.",
    stay: "ابقَ",
  },
);
