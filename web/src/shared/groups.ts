import { isolated, words } from "./i18n";

const t = words(
  {
    guest: "Guest",
    here: (first: string, others: number) =>
      others ? `${first} and ${others} more are here` : `${first} is here`,
  },
  {
    guest: "ضيف",
    here: (first, others) =>
      others ? `هنا الآن: ${first} وآخرون (${others})` : `هنا الآن: ${first}`,
  },
);

export const nameOrGuest = (name: string): string => name || t().guest;

export const whoIsHere = ([first = "", ...others]: string[]): string =>
  t().here(isolated(nameOrGuest(first)), others.length);
