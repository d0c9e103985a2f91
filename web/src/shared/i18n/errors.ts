import type { Problem } from "../generated/wire";
import { words } from "./language";

/** The server's codes, one for a server that did not answer, and one for the engine in a worker. */
export type ErrorCode = Problem["code"] | "offline" | "no_engine";

const errors = words<Record<ErrorCode, string>>(
  {
    malformed: "The server did not understand that. Try reloading the page.",
    illegal: "The rules don’t allow that.",
    not_your_turn: "It isn’t your turn.",
    stale: "The table has moved on. Look again.",
    seat_taken: "Someone has just taken that seat.",
    table_full: "This table is full, but you can watch.",
    seats_open: "Every seat needs a player or a bot first.",
    forbidden: "You can’t do that at this table.",
    no_watching: "The host has turned watching off at this table.",
    closed: "Whoever runs this server has closed this table.",
    barred: "Whoever runs this server has barred you from playing here.",
    unauthorized: "The server doesn’t recognise this browser. Try reloading the page.",
    not_found: "There is no such table. It may have expired.",
    bad_rules: "Those house rules can’t be played.",
    bad_name: "That name can’t be used. Try a shorter, plainer one.",
    bad_record: "That file is not a game record that can be opened.",
    bad_passkey: "That passkey did not work here. Try again, or use a recovery code.",
    bad_code:
      "That is not a recovery code here. Check its 20 letters and digits; a newer code may have replaced it.",
    bad_link: "That link can’t be used. It must begin with https://.",
    full: "There is no room. A group has up to 200 members, a player up to 20 groups, and a tournament up to 64 pairs.",
    coach_busy: "The coach is getting ready, or busy. Try again in a moment.",
    no_engine: "The offline game could not start. Close other tabs, and try again.",
    no_coach: "This server runs without a coach.",
    too_large: "That is too long to send.",
    rate_limited: "Too much at once. Wait a moment and try again.",
    too_many_sockets: "The game is open in too many tabs. Close one.",
    unavailable: "The server can’t do that just now. Nothing was lost; try again.",
    offline: "Can’t reach the server. Check your connection.",
  },
  {
    malformed: "لم يفهم الخادم ذلك. جرّب تحديث الصفحة.",
    illegal: "القواعد لا تسمح بذلك.",
    not_your_turn: "ليس دورك الآن.",
    stale: "تغيّر الوضع على الطاولة. انظر من جديد.",
    seat_taken: "سبقك أحدهم إلى هذا المقعد.",
    table_full: "الطاولة مكتملة، لكن يمكنك المشاهدة.",
    seats_open: "يجب أن يجلس لاعب أو روبوت في كل مقعد أولًا.",
    forbidden: "لا يمكنك فعل ذلك على هذه الطاولة.",
    no_watching: "أوقف المضيف المشاهدة على هذه الطاولة.",
    closed: "أغلق مدير الخادم هذه الطاولة.",
    barred: "منعك مدير الخادم من اللعب هنا.",
    unauthorized: "لم يتعرّف الخادم على هذا المتصفح. جرّب تحديث الصفحة.",
    not_found: "لم نجد هذه الطاولة. ربما انتهت صلاحيتها.",
    bad_rules: "لا يمكن اللعب بهذه القواعد.",
    bad_name: "لا يمكن استخدام هذا الاسم. جرّب اسمًا أقصر وأبسط.",
    bad_record: "هذا الملف ليس سجلّ لعبة يمكن فتحه.",
    bad_passkey: "لم يعمل مفتاح المرور هنا. حاول من جديد أو استخدم رمز الاسترداد.",
    bad_code:
      "هذا ليس رمز استرداد من هذا الخادم. راجع حروفه وأرقامه العشرين، فربما حلّ محلّه رمز أحدث.",
    bad_link: "لا يمكن استخدام هذا الرابط. يجب أن يبدأ بـ https://.",
    full: "لا مكان. للشلّة 200 عضو على الأكثر، وللّاعب 20 شلّة، وللبطولة 64 فريقًا.",
    coach_busy: "المدرّب يستعدّ أو مشغول. حاول بعد لحظات.",
    no_engine: "تعذّر تشغيل اللعبة دون اتصال. أغلق الصفحات الأخرى وحاول من جديد.",
    no_coach: "لا مدرّب على هذا الخادم.",
    too_large: "هذا أطول من أن يُرسَل.",
    rate_limited: "محاولات كثيرة. انتظر قليلًا ثم حاول من جديد.",
    too_many_sockets: "اللعبة مفتوحة في نوافذ كثيرة. أغلق إحداها.",
    unavailable: "تعذّر ذلك على الخادم الآن. لم يضِع شيء، حاول من جديد.",
    offline: "تعذّر الوصول إلى الخادم. تحقّق من اتصالك.",
  },
);

/** A code from a newer server reads as a passing fault. */
export function errorText(code: string): string {
  const known: Record<string, string> = errors();
  return known[code] ?? errors().unavailable;
}
