import { words } from "../i18n";

export const t = words(
  {
    hint: "Hint",
    thinking: "Looking at your cards…",
    pass: "Pass",
    bid: (bid: string) => `Bid ${bid}`,
    chance: "Chance to make",
    percent: (percent: number) => `${percent}%`,
    myTricks: "Your tricks in",
    topCards: "top cards",
    trumpLength: "trump length",
    ruffs: "ruffs",
  },
  {
    hint: "تلميح",
    thinking: "أنظر في ورقك…",
    pass: "باس",
    bid: (bid) => `اطلب ${bid}`,
    chance: "فرصة النجاح",
    percent: (percent) => `${percent}%`,
    myTricks: "لمّاتك بطرنيب",
    topCards: "أوراق كبيرة",
    trumpLength: "طول الطرنيب",
    ruffs: "قطع",
  },
);
