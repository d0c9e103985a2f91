import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection/connection";
import { witnessOf } from "../connection/witness";
import { type Checked, ProofSheet } from "./ProofSheet";
import { isProved, verify } from "./verify";

/** Checks every deal, even one that is thrown in or whose sheet is skipped. A failure is loud. */
export function DealAlarm({ connection }: { connection: Connection }) {
  const [alarm, setAlarm] = useState<Checked | null>(null);
  useEffect(() => {
    let checked = "";
    return connection.state.subscribe((state) => {
      const deal = state?.result;
      const text = JSON.stringify(deal);
      if (!deal || !isProved(deal) || text === checked) return;
      checked = text;
      const check = verify(witnessOf(connection.tableId, deal.number), deal);
      if (check.verdict === "failed") setAlarm({ check, deal });
    });
  }, [connection]);
  if (!alarm) return null;
  const seats = connection.state.value?.seats ?? [];
  return <ProofSheet {...alarm} seats={seats} onClose={() => setAlarm(null)} />;
}
