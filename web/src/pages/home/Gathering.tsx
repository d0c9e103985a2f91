import { me } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import type { CupLine, GroupLine } from "../../shared/generated/wire";
import { whoIsHere } from "../../shared/groups";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { t } from "./words";

const FRESH_MS = 10_000;

const whileAny = (found: unknown[]) => (found.length ? FRESH_MS : 0);

/** My match, if one is waiting, or else a group of mine that has someone there now. */
export function Gathering() {
  const cups = useFetched<CupLine[]>(me.value && "/app/tournaments", (all) =>
    whileAny(all.filter(({ status }) => status !== "finished")),
  ).value;
  const groups = useFetched<GroupLine[]>(me.value && "/app/groups", whileAny).value;
  const cup = cups?.find(({ my_table }) => my_table);
  const group = groups?.find(({ here }) => here.length);
  const line = cup
    ? { href: `/tournaments/${cup.id}`, name: cup.name, note: t().matchReady }
    : group && { href: `/groups/${group.id}`, name: group.name, note: whoIsHere(group.here) };
  return line ? (
    <Link class="resume gathering" href={line.href}>
      <span>
        <b>
          <bdi>{line.name}</bdi>
        </b>
        <small>{line.note}</small>
      </span>
      <Icon name="next" />
    </Link>
  ) : null;
}
