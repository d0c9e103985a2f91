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
      "Open this on your other phone or browser to take your name and tables with you. It works once, within 10 minutes. Keep it to yourself: whoever opens it plays as you.",
    replace: "Switch player?",
    replaceHint:
      "This browser has unfinished games of its own. If you switch, you lose your seats at those tables.",
    keep: "Stay as I am",
    switch: "Switch",
    arrived: "Your name and tables are here now.",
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
      "افتح هذا الرابط على هاتفك أو متصفحك الآخر لتأخذ معك اسمك وطاولاتك. يعمل مرة واحدة خلال 10 دقائق. لا تعطِه لأحد، فمن يفتحه يلعب باسمك.",
    replace: "تبديل اللاعب؟",
    replaceHint: "في هذا المتصفح ألعاب لم تنتهِ بعد. إذا بدّلت اللاعب خسرت مقاعدك على تلك الطاولات.",
    keep: "أبقى كما أنا",
    switch: "بدّل",
    arrived: "اسمك وطاولاتك هنا الآن.",
    failed: "لم يعمل هذا الرابط",
    spent: "استُعمل من قبل أو انتهت صلاحيته. أنشئ رابطًا جديدًا من الإعدادات على جهازك الآخر.",
    home: "الرئيسية",
    retry: "حاول من جديد",
  },
);
