/** The whole numbers in typed or pasted text, or null if it holds anything else. */
export function readCounts(text: string): number[] | null {
  const parts = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    // Arabic-Indic digits begin at U+0660, and Persian ones at U+06F0.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .split(/[\s,،;؛]+/)
    .filter(Boolean);
  return parts.every((part) => /^\d\d?$/.test(part)) ? parts.map(Number) : null;
}
