import { oneOf, stored } from "../storage";

export type Language = "en" | "ar";
const LANGUAGES: Language[] = ["en", "ar"];

function fromBrowser(): Language {
  const wanted = navigator.languages.map((tag) => oneOf(tag.split("-")[0], LANGUAGES, null));
  return wanted.find((known) => known !== null) ?? "en";
}

export const [language, setLanguage] = stored("language", (raw) =>
  oneOf(raw, LANGUAGES, fromBrowser()),
);

/** A feature's words in both languages. A component that calls the result follows the switch. */
export function words<T>(en: T, ar: NoInfer<T>): () => T {
  return () => (language.value === "ar" ? ar : en);
}

/** Keeps a name's direction from disturbing the sentence around it, as `<bdi>` does. */
export const isolated = (text: string) => `\u2068${text}\u2069`;
