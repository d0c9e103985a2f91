import { digits, language } from "./language";

function written(seconds: number, more: Intl.DateTimeFormatOptions): string {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  // The Levant has its own names for the months. The digits follow the player's setting.
  const locale = language.value === "ar" ? "ar-SY-u-nu-latn" : "en-GB";
  return digits(date.toLocaleString(locale, { day: "numeric", month: "short", year, ...more }));
}

export const day = (seconds: number) => written(seconds, {});
export const weekday = (seconds: number) => written(seconds, { weekday: "long" });
export const dayAndTime = (seconds: number) =>
  written(seconds, { hour: "numeric", minute: "2-digit" });
