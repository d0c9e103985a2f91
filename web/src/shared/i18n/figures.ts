import { digits } from "./language";

export const percent = (share: number, places = 0): string =>
  digits(`${(100 * share).toFixed(places)}%`);

export const tenths = (value: number): string => digits(value.toFixed(1));
