/** A score as people type one: in either language's digits, with any minus, on either side. */
export function wholeNumber(text: string): number | null {
  const plain = text
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[−–—]/g, "-");
  const [, before, size, after] = /^([-+]?)(\d{1,4})(-?)$/.exec(plain) ?? [];
  if (!size || (before && after)) return null;
  return before === "-" || after ? 0 - Number(size) : Number(size);
}
