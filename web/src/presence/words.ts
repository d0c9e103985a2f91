import { words } from "../i18n";

export const t = words(
  {
    offline: "No connection. Reconnecting…",
    gone: (name: string) => `${name} has dropped out.`,
    wait: "Wait",
    letBotPlay: "Let a bot play",
    areYou: (name: string) => `Are you ${name}?`,
    mySeat: "That is my seat",
    no: "No",
    asked: "We have asked the others to give you your seat back.",
    displaced: "While you were away, your seat was given to another browser.",
    ok: "OK",
    asks: (asker: string, name: string) => `${asker} says they are ${name}.`,
    someone: "Someone",
    give: "Give seat back",
  },
  {
    offline: "انقطع الاتصال. نحاول من جديد…",
    gone: (name) => `انقطع اتصال ${name}.`,
    wait: "ننتظر",
    letBotPlay: "يلعب الروبوت",
    areYou: (name) => `هل أنت ${name}؟`,
    mySeat: "هذا مقعدي",
    no: "لا",
    asked: "طلبنا من اللاعبين أن يعيدوا إليك مقعدك.",
    displaced: "أُعطي مقعدك لمتصفح آخر أثناء غيابك.",
    ok: "حسنًا",
    asks: (asker, name) => `طلبٌ من ${asker} لاستعادة مقعد ${name}.`,
    someone: "أحد المتفرّجين",
    give: "أعِد المقعد",
  },
);
