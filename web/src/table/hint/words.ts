import { words } from "../../shared/i18n";

export const t = words(
  {
    hint: "Hint",
    thinking: "Looking at your cards…",
    pass: "Pass",
    bid: (bid: string) => `Bid ${bid}`,
    chance: "Chance to make",
    myTricks: "Tricks in",
    topCards: "top cards",
    trumpLength: "long trumps",
    ruffs: "ruffs",
  },
  {
    hint: "تلميح",
    thinking: "أنظر في ورقك…",
    pass: "باس",
    bid: (bid) => `اطلب ${bid}`,
    chance: "فرصة النجاح",
    myTricks: "لمّاتك بطرنيب",
    topCards: "أوراق كبيرة",
    trumpLength: "طول الطرنيب",
    ruffs: "قطع",
  },
);
