import type { Turn } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { Named } from "../../table/hint/Saying";
import { common } from "../../table/words";

/** A bid, a trump or a card, as short as it can be written. It belongs on paper. */
export function Action({ phase, action }: Pick<Turn, "phase" | "action">) {
  if (phase !== "bid") return <Named name={action} />;
  return <span>{action === "pass" ? common().pass : digits(action)}</span>;
}
