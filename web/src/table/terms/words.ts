import { words } from "../../shared/i18n";

export const t = words(
  {
    clock: "Turn clock",
    clockHint: "When time runs out, a bot plays until the player takes over again.",
    off: "Off",
    seconds: (count: number) => `${count} seconds`,
    secondsShort: (count: number) => `${count} s`,
    labels: {
      public: "Public table",
      hints: "Allow hints",
      watching: "Allow watching",
      joining: "Let late friends in",
    },
    hints: {
      public: "Listed for anyone to join, with a turn clock and ready phrases only.",
      hints: "Players may ask the coach on their turn. Everyone sees who asked.",
      watching: "Visitors can follow the game, and see no hand until it is over.",
      joining: "Anyone with the link may take a bot’s seat between hands.",
    },
  },
  {
    clock: "مهلة الدور",
    clockHint: "إذا انتهت المهلة لعب روبوت عن اللاعب حتى يعود.",
    off: "بلا مهلة",
    seconds: (count) => `${count} ثانية`,
    secondsShort: (count) => `${count} ث`,
    labels: {
      public: "طاولة عامة",
      hints: "السماح بالتلميحات",
      watching: "السماح بالمشاهدة",
      joining: "دخول الأصحاب المتأخرين",
    },
    hints: {
      public: "تظهر في القائمة ليجلس من يشاء، بمهلة للدور وعبارات جاهزة فقط.",
      hints: "لكل لاعب أن يسأل المدرّب في دوره، ويرى الجميع من سأل.",
      watching: "يتابع الزوّار اللعب، ولا يرون أوراق أحد حتى تنتهي الجولة.",
      joining: "لكل من معه الرابط أن يجلس مكان روبوت بين جولتين.",
    },
  },
);
