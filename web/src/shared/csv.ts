/** Spreadsheets in which names stay text. */

/** `raw` is for a figure of our own, which must not be made text. */
export type Cell = string | number | { raw: string } | null | undefined;
export type Separator = "," | ";";

/** Without it Excel guesses a code page, and spoils the Arabic. */
const BYTE_ORDER_MARK = "\ufeff";
const ISOLATES = /[\u2066-\u2069]/g;
/** After a separator too: Excel ignores the quotes when it expects the other separator. */
const FORMULA = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function spelled(cell: Cell): string {
  if (cell && typeof cell === "object") return cell.raw;
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(ISOLATES, "").replace(FORMULA, "$1'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvText = (rows: Cell[][], separator: Separator): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(spelled).join(separator)}\r\n`).join("");
