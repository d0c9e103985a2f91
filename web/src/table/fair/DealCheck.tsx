import { useMemo } from "preact/hooks";
import { Icon } from "../../shared/ui";
import type { Connection } from "../connection/connection";
import { witnessOf } from "../connection/witness";
import "./fair.css";
import type { Checked } from "./ProofSheet";
import { type Finished, verify } from "./verify";
import { t } from "./words";

type Props = { connection: Connection; result: Finished; onExplain: (checked: Checked) => void };

/** The verdict on a finished deal, as one line on paper. Its explanation must outlast it. */
export function DealCheck({ connection, result, onExplain }: Props) {
  const { tableId } = connection;
  const check = useMemo(() => verify(witnessOf(tableId, result.number), result), [tableId, result]);
  const failed = check.verdict === "failed";
  return (
    <div class="deal-check" data-verdict={check.verdict}>
      <Icon name={failed ? "warning" : "shield"} />
      <b>{t()[check.verdict]}</b>
      <button type="button" class="link" onClick={() => onExplain({ check, deal: result })}>
        {failed ? t().why : t().how}
      </button>
    </div>
  );
}
