import { digits } from "./language";

export const percent = (share: number, places = 0): string =>
  digits(`${(100 * share).toFixed(places)}%`);

export const tenths = (value: number): string => digits(value.toFixed(1));

/** To one place, with a true minus. Show it left to right. */
export function signed(points: number): string {
  const size = Math.abs(points).toFixed(1);
  return digits(Number(size) ? (points < 0 ? "−" : "+") + size : "0");
}
