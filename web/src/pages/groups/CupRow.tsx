import type { CupLine } from "../../shared/generated/wire";
import { Panel, Row } from "../../shared/tabs/panels";
import { Link } from "../../shared/ui/Link";
import { t } from "./words";

export function CupRow({ cup: { id, name, status, round, rounds, my_table } }: { cup: CupLine }) {
  const stage =
    status === "entering"
      ? t().entering
      : status === "finished"
        ? t().finished
        : t().roundOf(round, rounds);
  if (!my_table)
    return <Row icon="cup" title={<bdi>{name}</bdi>} note={stage} to={`/tournaments/${id}`} />;
  return (
    <Panel title={<bdi>{name}</bdi>} aside={stage}>
      <Link class="button brass" href={`/tournaments/${id}`}>
        {t().yourTable(my_table)}
      </Link>
    </Panel>
  );
}
