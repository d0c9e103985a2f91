import { words } from "../i18n";
import "./Rated.css";

const t = words({ rating: "Rating" }, { rating: "التصنيف" });

/** A player's rating, where the table shows one. */
export function Rated({ sitter }: { sitter?: { rating: number | null } | null }) {
  if (!sitter?.rating) return null;
  return (
    <small class="rated" title={t().rating}>
      <span class="visually-hidden">{t().rating} </span>
      {sitter.rating}
    </small>
  );
}
