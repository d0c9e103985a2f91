import { digits, language, words } from "./language";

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
export const timeOfDay = (seconds: number) =>
  written(seconds, { day: undefined, month: undefined, hour: "numeric", minute: "2-digit" });

/** A day of the server's, such as 2027-01-31, as a time that falls on it here. */
export const noonOf = (day: string): number => new Date(`${day}T12:00`).getTime() / 1000;

const units = words(
  { s: "s", min: "min", h: "h", d: "days" },
  { s: "ث", min: "د", h: "س", d: "أيام" },
);

/** A length of time, roughly. */
export function span(seconds: number): string {
  const { s, min, h, d } = units();
  const [size, unit] =
    seconds < 60
      ? [1, s]
      : seconds < 5400
        ? [60, min]
        : seconds < 172_800
          ? [3600, h]
          : [86_400, d];
  return `${digits(Math.round(seconds / size))}\u00a0${unit}`;
}
