import { latinDigits } from "../../shared/i18n/numerals";

/** The whole numbers in typed or pasted text, or null if it holds anything else. */
export function readCounts(text: string): number[] | null {
  const parts = latinDigits(text)
    .replace(/\p{Cf}/gu, "")
    .split(/[\s,،;؛]+/)
    .filter(Boolean);
  return parts.every((part) => /^\d\d?$/.test(part)) ? parts.map(Number) : null;
}
