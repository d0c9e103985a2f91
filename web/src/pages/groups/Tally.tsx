import { useState } from "preact/hooks";
import { isMe } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import type { GroupPage, Someone, TallyLine } from "../../shared/generated/wire";
import { nameOrGuest } from "../../shared/groups";
import { isolated } from "../../shared/i18n";
import { Panel, Trouble } from "../../shared/tabs/panels";
import { Choice, Sheet } from "../../shared/ui";
import { t } from "./words";

const FIRST_SHOWN = 8;

const nameOf = ({ id, name }: Someone) =>
  isMe(id) ? t().you : id === "bot" ? t().bot : isolated(nameOrGuest(name));

/** I come first. */
export const sideName = (side: Someone[]): string =>
  t().together([...side].sort((a, b) => Number(isMe(b.id)) - Number(isMe(a.id))).map(nameOf));

export function Tally({ group }: { group: GroupPage }) {
  const [size, setSize] = useState(2);
  const [all, showAll] = useState(false);
  const [chosen, choose] = useState<Someone[] | null>(null);
  // The count is in the address so that a new game brings a new tally.
  const route = `/app/groups/${group.id}/tally/${size}?games=${group.games}`;
  const lines = useFetched<TallyLine[]>(group.games ? route : null).value ?? [];
  const sizes = [
    { value: 2, label: t().pairs },
    { value: 1, label: t().players },
  ];
  return (
    <Panel title={t().tally} aside={group.games > 0 && t().wonLost}>
      {group.games ? (
        <Choice layout="bare" label={t().tally} options={sizes} value={size} onChange={setSize} />
      ) : (
        <small>{t().noTally}</small>
      )}
      {lines.length > 0 && (
        <Lines lines={all ? lines : lines.slice(0, FIRST_SHOWN)} onChoose={choose} />
      )}
      {!all && lines.length > FIRST_SHOWN && (
        <button type="button" class="button" onClick={() => showAll(true)}>
          {t().more}
        </button>
      )}
      {chosen && <HeadToHead route={route} side={chosen} onClose={() => choose(null)} />}
    </Panel>
  );
}

function Lines({ lines, onChoose }: { lines: TallyLine[]; onChoose?: (side: Someone[]) => void }) {
  return (
    <ol class="ranking">
      {lines.map(({ side, won, lost }, at) => (
        <li key={side.map(({ id }) => id).join()} data-mine={side.some(({ id }) => isMe(id))}>
          {onChoose && <small>{at + 1}</small>}
          {onChoose ? (
            <button type="button" onClick={() => onChoose(side)}>
              {sideName(side)}
            </button>
          ) : (
            <span>{t().against(sideName(side))}</span>
          )}
          <b class="won-lost">
            <span>{won}</span>–<span>{lost}</span>
          </b>
        </li>
      ))}
    </ol>
  );
}

function HeadToHead({
  route,
  side,
  onClose,
}: {
  route: string;
  side: Someone[];
  onClose: () => void;
}) {
  const fetched = useFetched<TallyLine[]>(
    `${route}&${new URLSearchParams(side.map(({ id }) => ["of", id]))}`,
  );
  return (
    <Sheet title={sideName(side)} onClose={onClose}>
      <div class="fields">
        <p class="field-hint">{fetched.value?.length === 0 ? t().onlyBots : t().headToHead}</p>
        <Trouble of={fetched} />
        <Lines lines={fetched.value ?? []} />
      </div>
    </Sheet>
  );
}
