import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./share.css";
import { t } from "./words";

export function Qr({ text }: { text: string }) {
  const [size, outline] = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return [size, squares.join("")] as const;
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().qr}>
      <path d={outline} />
    </svg>
  );
}
