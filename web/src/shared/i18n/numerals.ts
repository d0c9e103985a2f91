const SIGNS: Record<string, string> = { ".": "٫", "%": "٪" };
/** Text that `isolated` has set apart; or a number, and whether another follows before any word. */
const PIECES = /\u2068[^\u2069]*\u2069|(\d+(?:\.\d+)?%?)(?=(\P{L}+\d)?)/gu;

export function arabicIndic(text: string, leftToRight: boolean): string {
  return text.replace(PIECES, (piece, number?: string, another?: string) => {
    if (!number) return piece;
    const written = [...number].map((sign) => SIGNS[sign] ?? "٠١٢٣٤٥٦٧٨٩"[Number(sign)]).join("");
    // A row of these numbers runs right to left, which in English would turn 7–13 around.
    return another && leftToRight ? `${written}\u200e` : written;
  });
}

/** A copy of a feature's words with every string rewritten, those that its functions give too. */
export function rewritten<T>(value: T, rewrite: (text: string) => string): T;
export function rewritten(value: unknown, rewrite: (text: string) => string): unknown {
  const each = (part: unknown) => rewritten(part, rewrite);
  if (typeof value === "string") return rewrite(value);
  if (typeof value === "function") return (...given: unknown[]) => each(value(...given));
  if (Array.isArray(value)) return value.map(each);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, each(part)]));
}

/** Arabic-Indic digits begin at U+0660, and Persian ones at U+06F0. */
export const latinDigits = (text: string): string =>
  text.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
