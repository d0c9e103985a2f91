import { words } from "../i18n";

export const t = words(
  {
    name: "Your name",
    ask: "What shall we call you?",
    askHint: "The others at the table will see it.",
    skip: "Skip",
    done: "Continue",
    saved: "Name saved",
    transfer: "Continue on another device",
    transferHint:
      "Open this on your other phone or browser to take your name, games and score pads with you. It works once, within 10 minutes. Keep it to yourself: whoever opens it plays as you.",
    join: "Join your two players?",
    joinHint: (name: string) =>
      `Joining makes this browser ${name || "the other player, who has no name"}.`,
    brings: "All that you have here comes along:",
    games: (count: number) =>
      count === 1 ? "1 game, with its reviews" : `${count} games, with their reviews`,
    pads: (count: number) => (count === 1 ? "1 score pad" : `${count} score pads`),
    seats: (count: number) =>
      count === 1 ? "Your seat at 1 table" : `Your seats at ${count} tables`,
    devices: (count: number) =>
      count === 1 ? "Your other browser" : `Your ${count} other browsers`,
    puzzles: "Your puzzles",
    groups: "Your groups",
    tournaments: "Your tournaments",
    keys: "Your passkeys and recovery code",
    keptName: (name: string) => `Your name, ${name}`,
    renamed: (old: string, name: string) => `You will be called ${name} instead of ${old}.`,
    seatsLost: (count: number) =>
      `You both sit at ${count === 1 ? "one table" : `${count} tables`}. There, this browser gives up its seat and takes the other.`,
    joinWarning:
      "Join only if that player is you: they get all of this too, and it cannot be undone.",
    decline: "Not now",
    accept: "Join them",
    arrived: "Your name and tables are here now.",
    joined: "Your games and score pads are together now.",
    already: "You are this player already",
    alreadyHint: "This browser is signed in, so there is nothing to bring over.",
    barred: "Whoever runs this server has barred one of these players, so the link cannot be used.",
    stopped: {
      erased: "Your data is erased",
      signedOut: "You are signed out",
      unknown: "This server no longer knows you",
    },
    stoppedHint: {
      erased: "If you play again, it will be as a new guest.",
      signedOut: "This browser has forgotten you. To come back, sign in under Me.",
      unknown:
        "This device has been signed out, or your data erased. Sign in under Me, or play on as a new guest.",
    },
    failed: "That link did not work",
    spent: "It has been used or has expired. Make a new one in Settings on your other device.",
    home: "Home",
    retry: "Try again",
  },
  {
    name: "اسمك",
    ask: "بماذا نناديك؟",
    askHint: "سيظهر لبقية اللاعبين على الطاولة.",
    skip: "تخطَّ",
    done: "متابعة",
    saved: "تم حفظ الاسم",
    transfer: "تابع على جهاز آخر",
    transferHint:
      "افتح هذا الرابط على هاتفك أو متصفحك الآخر لتأخذ معك اسمك وألعابك ودفاتر نقاطك. يعمل مرة واحدة خلال 10 دقائق. لا تعطِه لأحد، فمن يفتحه يلعب باسمك.",
    join: "دمج اللاعبَين؟",
    joinHint: (name) => `بالدمج يصير هذا المتصفح لـ${name || "لاعب الآخر، وهو بلا اسم"}.`,
    brings: "ويبقى معك كل ما لك هنا:",
    games: (count) =>
      ["", "لعبة واحدة مع مراجعاتها", "لعبتان مع مراجعاتهما"][count] ??
      `${count} ${count > 10 ? "لعبة" : "ألعاب"} مع مراجعاتها`,
    pads: (count) =>
      ["", "دفتر نقاط واحد", "دفترا نقاط"][count] ??
      `${count} ${count > 10 ? "دفتر" : "دفاتر"} نقاط`,
    seats: (count) =>
      ["", "مقعدك على طاولة واحدة", "مقعداك على طاولتين"][count] ??
      `مقاعدك على ${count} ${count > 10 ? "طاولة" : "طاولات"}`,
    devices: (count) =>
      ["", "متصفحك الآخر", "متصفحاك الآخران"][count] ?? `متصفحاتك الأخرى، وعددها ${count}`,
    puzzles: "ألغازك",
    groups: "شللك",
    tournaments: "بطولاتك",
    keys: "مفاتيح مرورك ورمز استردادك",
    keptName: (name) => `اسمك: ${name}`,
    renamed: (old, name) => `سيصير اسمك ${name} بدل ${old}.`,
    seatsLost: (count) =>
      `لكلٍّ منكما مقعد على ${count === 1 ? "الطاولة نفسها" : "عدة طاولات مشتركة"}. هناك يترك هذا المتصفح مقعده ويأخذ المقعد الآخر.`,
    joinWarning: "لا تدمج إلا إن كنت أنت ذلك اللاعب: فهو يحصل على هذا كله أيضًا، ولا يمكن التراجع.",
    decline: "ليس الآن",
    accept: "ادمجهما",
    arrived: "اسمك وطاولاتك هنا الآن.",
    joined: "صارت ألعابك ودفاتر نقاطك معًا.",
    already: "أنت هذا اللاعب أصلًا",
    alreadyHint: "هذا المتصفح مسجّل الدخول، فلا شيء لنقله.",
    barred: "منع مدير الخادم أحد اللاعبَين، فلا يمكن استعمال هذا الرابط.",
    stopped: {
      erased: "مُسحت بياناتك",
      signedOut: "سجّلت خروجك",
      unknown: "لم يعد هذا الخادم يعرفك",
    },
    stoppedHint: {
      erased: "إذا لعبت من جديد فستبدأ ضيفًا جديدًا.",
      signedOut: "نسيك هذا المتصفح. للعودة سجّل دخولك من صفحة «أنا».",
      unknown: "سُجّل خروج هذا الجهاز أو مُسحت بياناتك. سجّل دخولك من صفحة «أنا» أو العب ضيفًا جديدًا.",
    },
    failed: "لم يعمل هذا الرابط",
    spent: "استُعمل من قبل أو انتهت صلاحيته. أنشئ رابطًا جديدًا من الإعدادات على جهازك الآخر.",
    home: "الرئيسية",
    retry: "حاول من جديد",
  },
);
