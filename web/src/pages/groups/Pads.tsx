import { useId, useState } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import { MAX_NAME } from "../../shared/generated/catalogue";
import type { GroupPage, PadView } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { day } from "../../shared/i18n/dates";
import { openPad } from "../../shared/pads/home";
import { Trouble } from "../../shared/tabs/panels";
import { Sheet, Toggle } from "../../shared/ui";
import { FormSheet, NameInput } from "../../shared/ui/FormSheet";
import { useTask } from "../../shared/ui/useTask";
import { t } from "./words";

type Props = { group: GroupPage; onChange: () => void; onClose: () => void };

export function Pads({ group, onChange, onClose }: Props) {
  const mine = useFetched<PadView[]>("/app/pads");
  const [seating, setSeating] = useState(false);
  const [, run] = useTask();
  const tie = (pad: string, on: boolean) =>
    run(() =>
      requestAsMe(on ? "PUT" : "DELETE", `/app/groups/${group.id}/pads/${pad}`).finally(onChange),
    );
  return (
    <Sheet title={t().realCards} onClose={onClose}>
      <div class="fields">
        <p>{t().padsHint}</p>
        <button type="button" class="button brass" onClick={() => setSeating(true)}>
          {t().newPad}
        </button>
        <Trouble of={mine} />
        {!!mine.value?.length && <p class="field-hint">{t().tieHint}</p>}
        {mine.value?.map(({ id, changed, games }) => (
          <Toggle
            key={id}
            label={games.at(-1)?.names.filter(Boolean).map(isolated).join(" · ") || t().unnamedPad}
            hint={day(changed)}
            on={group.pads.includes(id)}
            onChange={(on) => tie(id, on)}
          />
        ))}
      </div>
      {seating && <NewPad group={group} onClose={() => setSeating(false)} />}
    </Sheet>
  );
}

function NewPad({ group, onClose }: Omit<Props, "onChange">) {
  const [names, setNames] = useState(["", "", "", ""]);
  const list = useId();
  const begin = async () => {
    const { id } = await requestAsMe<{ id: string }>("POST", `/app/groups/${group.id}/pads`, {
      names,
    });
    openPad(id, `/groups/${group.id}`);
  };
  return (
    <FormSheet
      title={t().newPad}
      submit={t().begin}
      ready={names.every((name) => name.trim())}
      act={begin}
      refusals={{ bad_name: t().sameNames }}
      onClose={onClose}
    >
      <div class="group-seats">
        {[0, 2, 1, 3].map((seat) => (
          <NameInput
            key={seat}
            label={t().seats[seat] ?? ""}
            list={list}
            most={MAX_NAME}
            value={names[seat] ?? ""}
            onChange={(name) => setNames(names.map((old, at) => (at === seat ? name : old)))}
          />
        ))}
      </div>
      <datalist id={list}>
        {group.members.map(({ id, name }) => name && <option key={id} value={name} />)}
      </datalist>
      <p class="field-hint">{t().namesHint}</p>
    </FormSheet>
  );
}
