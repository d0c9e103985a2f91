import { useMemo, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { witnessOf } from "../api/witness";
import { Icon } from "../ui";
import type { Result } from "../wire";
import "./fair.css";
import { ProofSheet } from "./ProofSheet";
import { verify } from "./verify";
import { t } from "./words";

/** The verdict on a finished deal, as one line on paper. */
export function DealCheck({ connection, result }: { connection: Connection; result: Result }) {
  const [open, setOpen] = useState(false);
  const { tableId } = connection;
  const check = useMemo(() => verify(witnessOf(tableId, result.number), result), [tableId, result]);
  const failed = check.verdict === "failed";
  return (
    <div class="deal-check" data-verdict={check.verdict}>
      <Icon name={failed ? "warning" : "shield"} />
      <b>{t()[check.verdict]}</b>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {failed ? t().why : t().how}
      </button>
      {open && (
        <ProofSheet
          check={check}
          deal={result}
          seats={connection.state.value?.seats ?? []}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
