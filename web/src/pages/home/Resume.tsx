import type { MyTable } from "../../shared/generated/wire";
import { toTarget } from "../../shared/i18n";
import { isLocal } from "../../shared/offline/saved";
import { offlineWords } from "../../shared/offline/words";
import { gameName } from "../../shared/rules";
import { bySide } from "../../shared/rules/standing";
import { Icon, Sheet, Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import "./Resume.css";
import { t } from "./words";

export function Resume({ table }: { table: MyTable }) {
  const { scores, status } = table;
  const you = table.you ?? 0;
  return (
    <Link class="resume" href={`/t/${table.id}`}>
      <span>
        <b>{t().resume}</b>
        <small>{`${gameName(table)} · ${isLocal(table.id) ? offlineWords().offline : toTarget(table.target)}`}</small>
      </span>
      {status === "waiting" || scores.length === 0 ? (
        <small>{t().waiting}</small>
      ) : (
        bySide(table, you).map(({ side, label, score }) => (
          <span key={side} class={`resume-score resume-${side}`}>
            <b>
              <Signed value={score} plus={false} />
            </b>
            <small>{label}</small>
          </span>
        ))
      )}
      <Icon name="next" />
    </Link>
  );
}

export function TablesSheet({ tables, onClose }: { tables: MyTable[]; onClose: () => void }) {
  return (
    <Sheet title={t().tables} onClose={onClose}>
      <div class="my-tables">
        {tables.map((table) => (
          <Resume key={table.id} table={table} />
        ))}
      </div>
    </Sheet>
  );
}
