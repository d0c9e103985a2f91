import { useState } from "preact/hooks";
import { useFetched } from "../../shared/api/useFetched";
import type { GroupGame, GroupPage } from "../../shared/generated/wire";
import { day } from "../../shared/i18n/dates";
import { reviewLink } from "../../shared/reviewLinks";
import { gameName } from "../../shared/rules";
import { Trouble } from "../../shared/tabs/panels";
import { Icon, Sheet, Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { sideName } from "./Tally";
import { t } from "./words";

export function PastGames({ group, onClose }: { group: GroupPage; onClose: () => void }) {
  return (
    <Sheet title={t().past} onClose={onClose} shape="tall">
      {group.games ? <Some group={group} skip={0} /> : <p>{t().noTally}</p>}
    </Sheet>
  );
}

function Some({ group, skip }: { group: GroupPage; skip: number }) {
  const fetched = useFetched<GroupGame[]>(`/app/groups/${group.id}/games?skip=${skip}`);
  const [more, showMore] = useState(false);
  const games = fetched.value ?? [];
  return (
    <div class="group-games">
      <Trouble of={fetched} />
      {games.map((game, at) => (
        <Link key={at} href={game.review ? reviewLink(game.review) : `/pad/${game.pad}`}>
          <small>
            <Icon name={game.pad ? "score-pad" : "graph"} />
            {`${gameName(game)} · ${day(game.at)}`}
          </small>
          <Team game={game} team={game.winner} />
          <Team game={game} team={1 - game.winner} />
        </Link>
      ))}
      {more && <Some group={group} skip={skip + games.length} />}
      {!more && games.length > 0 && skip + games.length < group.games && (
        <button type="button" class="button" onClick={() => showMore(true)}>
          {t().more}
        </button>
      )}
    </div>
  );
}

function Team({ game: { seats, scores, winner }, team }: { game: GroupGame; team: number }) {
  const ours = (_: unknown, at: number) => at % 2 === team;
  return (
    <p data-won={team === winner}>
      <span>{sideName(seats.filter(ours))}</span>
      {scores.filter(ours).map((score, at) => (
        <Signed key={at} value={score} plus={false} />
      ))}
    </p>
  );
}
