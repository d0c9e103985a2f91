import { useState } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import { isolated } from "../../shared/i18n";
import { span } from "../../shared/i18n/dates";
import { openPad } from "../../shared/pads/home";
import { useNamed } from "../../shared/player/useNamed";
import { navigate } from "../../shared/router";
import { InviteSheet } from "../../shared/share/InviteSheet";
import { Panel } from "../../shared/tabs/panels";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { useTask } from "../../shared/ui/useTask";
import { summaryOf } from "./About";
import { type Cup, pairName } from "./cup";
import { t } from "./words";

type Props = { cup: Cup; invitation?: string };

/** Where the tournament stands, and the one thing for me to do. */
export function Mine({ cup, invitation }: Props) {
  const { status, round, terms, time_left } = cup;
  const invited = invitation && invitation !== cup.invitation && status !== "finished";
  const title = {
    entering: t().entering,
    playing: t().roundOf(round, terms.rounds),
    between: t().roundOver(round),
    finished: t().finished,
  }[status];
  const aside =
    status === "playing" && !!terms.days && time_left !== null && t().left(span(time_left));
  return (
    <Panel class="felt-panel" title={title} aside={aside}>
      {status === "entering" || invited ? (
        <Entry cup={cup} invitation={invited ? invitation : undefined} />
      ) : status === "playing" ? (
        <MyMatch cup={cup} />
      ) : status === "between" ? (
        <p>
          {outcomeOf(cup)} {t().nextRound(span(time_left ?? 0))}
        </p>
      ) : (
        <Winner cup={cup} />
      )}
    </Panel>
  );
}

export function Winner({ cup }: { cup: Cup }) {
  const best = cup.standings.find(({ withdrawn }) => !withdrawn);
  if (!best?.wins) return <p>{t().noWinner}</p>;
  return (
    <p class="cup-winner">
      <Icon name="cup" />
      <b>{pairName(cup, best.index)}</b>
      <small>{cup.ended_early ? t().ledAtEnd : t().winners}</small>
    </p>
  );
}

function Entry({ cup, invitation }: Props) {
  const [busy, run] = useTask(t().entryRefusals);
  const [named, nameSheet] = useNamed();
  const [inviting, invite] = useState(false);
  const enter = () =>
    run(async () => {
      await requestAsMe("POST", `/api/v1/tournaments/${cup.id}/entries`, {
        pair: invitation,
      }).finally(cup.again);
      navigate(`/tournaments/${cup.id}`, { replace: true });
    });
  const mine = cup.standings.find(({ index }) => index === cup.pair);
  if (mine?.players.length === 2 && (!invitation || cup.status === "entering")) {
    return (
      <p>
        {t().entered(pairName(cup, mine.index))}{" "}
        {!(cup.terms.days || cup.terms.real_cards) && t().keepOpen}
      </p>
    );
  }
  if (mine && !invitation) {
    return (
      <>
        <p>{t().single}</p>
        <button type="button" class="button brass" onClick={() => invite(true)}>
          {t().invitePartner}
        </button>
        {inviting && (
          <InviteSheet
            title={t().invitePartner}
            hint={t().partnerHint}
            message={t().partnerMessage(isolated(cup.terms.name))}
            path={`/tournaments/${cup.id}#pair-${cup.invitation}`}
            onClose={() => invite(false)}
          />
        )}
      </>
    );
  }
  return (
    <>
      <p>{invitation ? t().placeKept : summaryOf(cup)}</p>
      <button
        type="button"
        class={cup.organiser && !invitation ? "button" : "button brass"}
        aria-busy={busy}
        onClick={() => named(enter)}
      >
        {invitation ? t().takePlace : t().enter}
      </button>
      {nameSheet}
    </>
  );
}

const myMatch = ({ pair, rounds }: Cup) =>
  pair === null ? undefined : rounds.at(-1)?.matches.find(({ pairs }) => pairs.includes(pair));

/** How the latest round went for me, if that is known. */
function outcomeOf(cup: Cup): string {
  if (cup.pair === null) return "";
  const match = myMatch(cup);
  const share = match?.wins?.[match.pairs.indexOf(cup.pair)];
  const withdrawn = cup.standings.find(({ index }) => index === cup.pair)?.withdrawn;
  if (!match || withdrawn || (share === 0 && cup.terms.format === "knockout")) return t().mine.out;
  if (match.result?.how === "bye") return t().youHaveABye;
  return share === undefined ? "" : t().mine[share === 1 ? "won" : share ? "drawn" : "lost"];
}

function MyMatch({ cup }: { cup: Cup }) {
  const [busy, run] = useTask(t().refusals);
  const { pair, round, table } = cup;
  const match = myMatch(cup);
  const waiting = cup.rounds.at(-1)?.matches.filter(({ result }) => !result).length ?? 0;
  if (!match || match.result) {
    return <p>{`${outcomeOf(cup)} ${t().stillPlaying(waiting)}`}</p>;
  }
  const keepScore = async () =>
    openPad(
      (await cup.send<{ id: string }>("POST", `/rounds/${round}/${match.number}/pad`)).id,
      `/tournaments/${cup.id}`,
    );
  return (
    <>
      <p>
        {t().youPlay(
          pairName(cup, match.pairs.find((each) => each !== pair) ?? null),
          match.number,
        )}
      </p>
      {table ? (
        <Link class="button brass" href={`/t/${table}`}>
          {t().goTo(match.number)}
        </Link>
      ) : (
        <button type="button" class="button brass" aria-busy={busy} onClick={() => run(keepScore)}>
          <Icon name="score-pad" />
          {match.pad ? t().openPad : t().keepScore}
        </button>
      )}
    </>
  );
}
