import { words } from "../../shared/i18n";

export const t = words(
  {
    practice: "Practice",
    note: "Practice: play this hand on from here, against bots. It counts for nothing.",
    again: "Try again",
    againNote: "From the same position.",
    back: "Back to the coach",
    lesson: "Lesson",
    lessons: "Lessons",
  },
  {
    practice: "تدريب",
    note: "تدريب: أكمل هذه الجولة من هنا مع الروبوتات. لا يُحسب منها شيء.",
    again: "حاول من جديد",
    againNote: "من الموضع نفسه.",
    back: "عودة إلى المدرّب",
    lesson: "درس",
    lessons: "الدروس",
  },
);
