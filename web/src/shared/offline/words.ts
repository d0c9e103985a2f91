import { words } from "../i18n";

/** What other pages say of offline play. */
export const offlineWords = words(
  {
    title: "Play offline",
    noConnection: "No connection",
    offline: "offline",
    withBots: "Offline",
    starting: "Starting the game on this device…",
    unsaved: "This browser is out of room, so the game is not being saved. Keep this page open.",
    leaving: "This game will be deleted, and will not join My games.",
    reviewLater:
      "Reviews need the server. This game joins My games once it is over and you are online.",
  },
  {
    title: "اللعب دون اتصال",
    noConnection: "لا اتصال",
    offline: "دون اتصال",
    withBots: "دون اتصال",
    starting: "تبدأ اللعبة على هذا الجهاز…",
    unsaved: "امتلأت مساحة المتصفح، فلا تُحفظ اللعبة. أبقِ هذه الصفحة مفتوحة.",
    leaving: "ستُحذف هذه اللعبة، ولن تُضاف إلى «ألعابي».",
    reviewLater: "المراجعة تحتاج إلى الخادم. تُضاف هذه اللعبة إلى «ألعابي» حين تنتهي ويعود الاتصال.",
  },
);
