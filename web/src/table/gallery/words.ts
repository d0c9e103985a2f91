import { words } from "../../i18n";

export const t = words(
  {
    watching: "You are watching",
    blind: "You will see your cards from the next deal.",
    joinQueue: "Queue for a seat",
    takeSeat: "Take a bot’s seat",
    leaveQueue: "Leave the queue",
    place: (place: number) => `You are number ${place} in line`,
    seatedNext: "You sit when this hand ends",
    company: "Spectators and hints",
    watchers: (count: number) => `${count} watching`,
    nobody: "Nobody is watching",
    queue: "In line for a seat:",
    guest: "a guest",
    list: (names: string[]) => names.join(", "),
    copyLink: "Copy the link to watch",
    allow: { watching: "Allow watching", hints: "Allow hints" },
    means: {
      watching: "Spectators see no hand until the deal is over.",
      hints: "Everyone sees who asked for one.",
    },
    allowed: {
      watching: "Anyone with the link may watch, and sees no hand until the deal is over.",
      hints: "Hints are allowed, and everyone sees who asked for one.",
    },
    forbidden: {
      watching: "Watching is turned off.",
      hints: "There are no hints while two or more people play.",
    },
  },
  {
    watching: "أنت تشاهد",
    blind: "سترى أوراقك ابتداءً من التوزيع القادم.",
    joinQueue: "احجز دورًا للّعب",
    takeSeat: "اجلس مكان روبوت",
    leaveQueue: "ألغِ الحجز",
    place: (place) => `ترتيبك في الانتظار: ${place}`,
    seatedNext: "تجلس بعد هذه الجولة",
    company: "المشاهدون والتلميحات",
    watchers: (count) => `المشاهدون: ${count}`,
    nobody: "لا أحد يشاهد",
    queue: "بانتظار مقعد:",
    guest: "ضيف",
    list: (names) => names.join("، "),
    copyLink: "انسخ رابط المشاهدة",
    allow: { watching: "السماح بالمشاهدة", hints: "السماح بالتلميحات" },
    means: {
      watching: "لا يرى المشاهدون أوراق أحد حتى تنتهي الجولة.",
      hints: "يرى الجميع من طلب تلميحًا.",
    },
    allowed: {
      watching: "لكل من معه الرابط أن يشاهد، ولا يرى أوراق أحد حتى تنتهي الجولة.",
      hints: "التلميحات مسموحة، ويرى الجميع من طلبها.",
    },
    forbidden: {
      watching: "المشاهدة متوقفة.",
      hints: "لا تلميحات حين يلعب شخصان أو أكثر.",
    },
  },
);
