import { computed } from "@preact/signals";
import { settings } from "../settings/settings";
import { oneOf, stored } from "../storage";
import { arabicIndic, rewritten } from "./numerals";

export type Language = "en" | "ar";
const LANGUAGES: Language[] = ["en", "ar"];

function fromBrowser(): Language {
  const wanted = navigator.languages.map((tag) => oneOf(tag.split("-")[0], LANGUAGES, null));
  return wanted.find((known) => known !== null) ?? "en";
}

export const [language, setLanguage] = stored("language", (raw) =>
  oneOf(raw, LANGUAGES, fromBrowser()),
);

const arabicDigits = computed(() => settings.value.arabicDigits);

/** In the reader's digits. For a number made a string outside `words`: `digits(loss.toFixed(1))`. */
export function digits(text: string | number): string {
  return arabicDigits.value ? arabicIndic(String(text), language.value === "en") : String(text);
}

/** A feature's words. A component that calls the result follows the language and the digits. */
export function words<T>(en: T, ar: NoInfer<T>): () => T {
  const current = computed(() => {
    const chosen = language.value === "ar" ? ar : en;
    return arabicDigits.value ? rewritten(chosen, digits) : chosen;
  });
  return () => current.value;
}

/** Sets a name apart from the sentence around it: it keeps its own direction and its own digits. */
export const isolated = (text: string) => `\u2068${text}\u2069`;
