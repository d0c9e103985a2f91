import { useState } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import { MAX_TITLE } from "../../shared/generated/catalogue";
import type { CupLine, GroupLine } from "../../shared/generated/wire";
import { whoIsHere } from "../../shared/groups";
import { useNamed } from "../../shared/player/useNamed";
import { navigate, path } from "../../shared/router";
import { myRules } from "../../shared/setup/setup";
import { Panel, Panels, Row, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { FormSheet, NameInput } from "../../shared/ui/FormSheet";
import { CupRow } from "./CupRow";
import { Group } from "./Group";
import "./groups.css";
import { Join } from "./Join";
import { NewCup } from "./NewCup";
import { t } from "./words";

const FRESH_MS = 10_000;

/** `id` is a group's, `join` for an invitation, or `all` for the list even of only one. */
export default function Groups({ id }: { id: string }) {
  const invitation = path.value.split("#")[1] ?? "";
  if (id === "join") return <Join key={invitation} invitation={invitation} />;
  return id && id !== "all" ? <Group id={id} /> : <MyGroups always={id === "all"} />;
}

function MyGroups({ always }: { always: boolean }) {
  const groups = useFetched<GroupLine[]>("/app/groups", () => FRESH_MS);
  const cups = useFetched<CupLine[]>("/app/tournaments", () => FRESH_MS).value;
  const [sheet, open] = useState<"group" | "cup" | null>(null);
  const [named, nameSheet] = useNamed();
  const [only, ...others] = groups.value ?? [];
  const elsewhere = cups?.some(({ group, status }) => group !== only?.id && status !== "finished");
  if (!always && !sheet && only && !others.length && cups && !elsewhere)
    return <Group id={only.id} />;
  const close = () => open(null);
  const loaded = groups.value && (cups || !only);
  return (
    <TabPage tab="groups" class="groups-page" title={t().title}>
      <Panels busy={!loaded && !groups.error}>
        <Trouble of={groups} />
        {loaded && (
          <>
            {groups.value?.map(({ id, name, members, here }) => (
              <Row
                key={id}
                icon="friends"
                title={<bdi>{name}</bdi>}
                note={here.length ? whoIsHere(here) : t().members(members)}
                to={`/groups/${id}`}
              />
            ))}
            <Panel title={only ? undefined : t().pitch}>
              {!only && <p>{t().pitchText}</p>}
              <button
                type="button"
                class={only ? "button" : "button brass"}
                onClick={() => named(() => open("group"))}
              >
                {t().newGroup}
              </button>
            </Panel>
            {cups?.map((cup) => (
              <CupRow key={cup.id} cup={cup} />
            ))}
            <Row icon="plus" title={t().newCup} note={t().newCupNote} to={() => open("cup")} />
          </>
        )}
      </Panels>
      {nameSheet}
      {sheet === "group" && <NewGroup onClose={close} />}
      {sheet === "cup" && <NewCup rules={myRules()} onClose={close} />}
    </TabPage>
  );
}

function NewGroup({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const create = async () => {
    const { id } = await requestAsMe<{ id: string }>("POST", "/app/groups", {
      name,
      rules: myRules(),
    });
    navigate(`/groups/${id}`);
  };
  return (
    <FormSheet
      title={t().newGroup}
      submit={t().create}
      ready={!!name.trim()}
      act={create}
      onClose={onClose}
    >
      <NameInput label={t().groupName} value={name} most={MAX_TITLE} onChange={setName} />
    </FormSheet>
  );
}
