import { digits } from "../i18n";

/** +9, −8 or 0, left to right in both languages. With `plus={false}`, a total: 9, −8. */
export function Signed({ value, plus = true }: { value: number; plus?: boolean }) {
  const sign = value < 0 ? "−" : value > 0 && plus ? "+" : "";
  return <bdi dir="ltr">{sign + digits(Math.abs(value))}</bdi>;
}
