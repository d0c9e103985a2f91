import { useState } from "preact/hooks";
import { me, requestAsMe } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import type { CupLine, GroupPage } from "../../shared/generated/wire";
import { nameOrGuest } from "../../shared/groups";
import { isolated } from "../../shared/i18n";
import { navigate } from "../../shared/router";
import { gameName } from "../../shared/rules";
import { settings } from "../../shared/settings";
import { InviteSheet } from "../../shared/share/InviteSheet";
import { Panel, Panels, Row, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { Avatar, Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Message } from "../../shared/ui/Message";
import { useTask } from "../../shared/ui/useTask";
import { CallLink } from "../../table/CallLink";
import { joinLineAt } from "../../table/connection/connection";
import { CallSheet } from "./CallSheet";
import { CupRow } from "./CupRow";
import { Members } from "./Members";
import { NewCup } from "./NewCup";
import { Pads } from "./Pads";
import { PastGames } from "./PastGames";
import { Tally } from "./Tally";
import { t } from "./words";

const FRESH_MS = 4000;
const FACES = 8;

type Open = "invite" | "call" | "games" | "pads" | "members" | "cup" | null;

export function Group({ id }: { id: string }) {
  const fetched = useFetched<GroupPage>(`/app/groups/${id}`, () => FRESH_MS);
  const cups = useFetched<CupLine[]>("/app/tournaments", () => 2 * FRESH_MS).value;
  const [sheet, open] = useState<Open>(null);
  const group = fetched.value;
  if (fetched.error && ["not_found", "unauthorized", "malformed"].includes(fetched.error)) {
    return (
      <Message title={t().membersOnly} text={t().membersOnlyText}>
        <Link class="button brass" href="/groups/all">
          {t().title}
        </Link>
      </Message>
    );
  }
  const onClose = () => open(null);
  const invite = (
    <button
      type="button"
      class="button language-switch"
      disabled={!group}
      onClick={() => open("invite")}
    >
      <Icon name="share" />
      {t().invite}
    </button>
  );
  return (
    <TabPage
      tab="groups"
      class="groups-page"
      title={group?.name ?? t().title}
      back="/groups/all"
      tools={invite}
    >
      <Panels busy={!group && !fetched.error}>
        <Trouble of={fetched} />
        {group && (
          <>
            <OurTable group={group} open={open} />
            {cups?.map(
              (cup) =>
                cup.group === id && cup.status !== "finished" && <CupRow key={cup.id} cup={cup} />,
            )}
            <Tally group={group} />
            <Row
              icon="clock"
              title={t().past}
              note={t().gameCount(group.games, group.real_games)}
              to={() => open("games")}
            />
            <Row
              icon="score-pad"
              title={t().realCards}
              note={t().realCardsNote}
              to={() => open("pads")}
            />
            <Row icon="plus" title={t().newCup} to={() => open("cup")} />
            {cups?.map(
              (cup) =>
                cup.group === id && cup.status === "finished" && <CupRow key={cup.id} cup={cup} />,
            )}
            <Row
              icon="friends"
              title={t().settings}
              note={t().members(group.members.length)}
              to={() => open("members")}
            />
          </>
        )}
      </Panels>
      {group && sheet === "invite" && (
        <InviteSheet
          title={t().invite}
          hint={t().inviteHint}
          message={t().inviteMessage(isolated(group.name))}
          path={`/groups/join#${group.invitation}`}
          onClose={onClose}
        />
      )}
      {group && sheet === "call" && (
        <CallSheet group={group} onChange={fetched.again} onClose={onClose} />
      )}
      {group && sheet === "games" && <PastGames group={group} onClose={onClose} />}
      {group && sheet === "pads" && (
        <Pads group={group} onChange={fetched.again} onClose={onClose} />
      )}
      {group && sheet === "members" && (
        <Members group={group} onChange={fetched.again} onClose={onClose} />
      )}
      {group && sheet === "cup" && <NewCup group={id} rules={group.rules} onClose={onClose} />}
    </TabPage>
  );
}

function OurTable({ group, open }: { group: GroupPage; open: (sheet: Open) => void }) {
  const [busy, run] = useTask({ not_found: t().membersOnlyText });
  const sit = async () => {
    const body = { pace: settings.peek().speed };
    const { table, queue } = await requestAsMe<{ table: string; queue: boolean }>(
      "POST",
      `/app/groups/${group.id}/seat`,
      body,
    );
    if (queue) joinLineAt(table);
    navigate(`/t/${table}`);
  };
  const others = group.members.filter(({ id }) => id !== me.value?.id);
  const here = others.filter((member) => member.here);
  const shown = [...here, ...others.filter((member) => !member.here)].slice(
    0,
    here.length > 4 ? FACES : 4,
  );
  return (
    <Panel
      class="felt-panel"
      title={t().ourTable}
      aside={`${gameName(group.rules)} · ${t().hereCount(here.length)}`}
    >
      {others.length ? (
        <ul class="group-faces">
          {shown.map(({ id, name, here }) => (
            <li key={id} data-here={here}>
              <Avatar
                seat={Number.parseInt(id.slice(0, 2), 16) % 4}
                side={here ? "us" : "unknown"}
              />
              <bdi>{nameOrGuest(name)}</bdi>
              {!here && <span class="visually-hidden">{t().away}</span>}
            </li>
          ))}
        </ul>
      ) : (
        <p>{t().alone}</p>
      )}
      <div class="panel-buttons">
        <button
          type="button"
          class={others.length ? "button brass" : "button"}
          aria-busy={busy}
          onClick={() => run(sit)}
        >
          {t().sit}
        </button>
        <button
          type="button"
          class={others.length ? "button" : "button brass"}
          onClick={() => open(others.length ? "call" : "invite")}
        >
          <Icon name={others.length ? "send" : "share"} />
          {others.length ? t().call : t().inviteOthers}
        </button>
        {group.tables.map((table, at) => (
          <Link key={table} class="button" href={`/t/${table}`}>
            <Icon name="eye" />
            {t().tableNumber(at + 1)}
          </Link>
        ))}
        <CallLink link={group.call_link} />
      </div>
    </Panel>
  );
}
