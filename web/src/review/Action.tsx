import { Named } from "../hint/Saying";
import { digits } from "../i18n";
import { common } from "../table/words";
import type { Turn } from "../wire";

/** A bid, a trump or a card, as short as it can be written. It belongs on paper. */
export function Action({ phase, action }: Pick<Turn, "phase" | "action">) {
  if (phase !== "bid") return <Named name={action} />;
  return <span>{action === "pass" ? common().pass : digits(action)}</span>;
}
