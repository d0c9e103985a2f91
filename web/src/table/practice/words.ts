import { words } from "../../shared/i18n";

export const t = words(
  {
    practice: "Practice",
    note: "Practice: play this hand on from here, against bots. It counts for nothing.",
    again: "Try again",
    againNote: "From the same position.",
    back: "Back to the coach",
    right: "Right.",
    wrong: "Not quite.",
  },
  {
    practice: "تدريب",
    note: "تدريب: أكمل هذه الجولة من هنا مع الروبوتات. لا يُحسب منها شيء.",
    again: "حاول من جديد",
    againNote: "من الموضع نفسه.",
    back: "عودة إلى المدرّب",
    right: "صحيح.",
    wrong: "ليس تمامًا.",
  },
);
