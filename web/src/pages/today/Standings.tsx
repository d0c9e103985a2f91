import { me } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import type { DayPage, GroupLine, Placed } from "../../shared/generated/wire";
import { levelName } from "../../shared/i18n";
import { type Game, usualRules } from "../../shared/rules";
import { stored } from "../../shared/storage";
import { Panel } from "../../shared/tabs/panels";
import { Signed } from "../../shared/ui";
import { t } from "./words";

const FRESH_MS = 30_000;

/** The group that the standings were last narrowed to. */
const [narrowedTo, narrow] = stored("standings", (raw) => (typeof raw === "string" ? raw : ""));

export function Standings({
  page: { standings, day, today },
  game,
}: {
  page: DayPage;
  game: Game;
}) {
  const groups = useFetched<GroupLine[]>(me.value && "/app/groups").value ?? [];
  const group = groups.find(({ id }) => id === narrowedTo.value)?.id ?? "";
  const route = `/app/groups/${group}/daily/${day}/${usualRules(game).preset}`;
  const ours = useFetched<DayPage["standings"]>(group ? route : null, () => FRESH_MS);
  const { players, lines } = (group ? ours.value : standings) ?? { players: 0, lines: [] };
  return (
    <Panel title={t().standings} aside={players > 0 && t().players(players)}>
      {groups.length > 0 && (
        <select
          class="text-input"
          aria-label={t().whose}
          value={group}
          onChange={(event) => narrow(event.currentTarget.value)}
        >
          <option value="">{t().everyone}</option>
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {!players && (!group || ours.value) && (
        <small>{day === today ? t().nobodyYet : t().nobody}</small>
      )}
      <ol class="ranking">
        {lines.filter(({ total }) => total >= 0).map(lineOf)}
        <li>
          <small />
          <span>
            {levelName("expert")} <small>{t().bot}</small>
          </span>
          <b>{0}</b>
        </li>
        {lines.filter(({ total }) => total < 0).map(lineOf)}
      </ol>
    </Panel>
  );
}

function lineOf({ player, name, points, total, place }: Placed) {
  const mine = player === me.value?.id;
  const played = points.filter((gain) => gain !== null).length;
  return (
    <li key={player} data-mine={mine} data-player={player}>
      <small>{place}</small>
      <span>
        <bdi>{mine ? t().you : name || t().guest}</bdi>{" "}
        {played < points.length && <small>{t().outOf(played, points.length)}</small>}
      </span>
      <b>
        <Signed value={total} />
      </b>
    </li>
  );
}
