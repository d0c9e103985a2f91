import { useState } from "preact/hooks";
import { MAX_NAME } from "../../shared/generated/catalogue";
import { Panel } from "../../shared/tabs/panels";
import { Confirm } from "../../shared/ui/Confirm";
import { FormSheet, NameInput } from "../../shared/ui/FormSheet";
import type { Cup } from "./cup";
import { t } from "./organiserWords";
import { t as all } from "./words";

export function Organising({ cup }: { cup: Cup }) {
  // A question holds the round that it was asked about, in case another organiser is quicker.
  const [sheet, open] = useState<"names" | "finish" | number | null>(null);
  const onClose = () => open(null);
  const entering = cup.status === "entering";
  const refusals = all().refusals;
  return (
    <Panel title={t().title}>
      <small>{entering ? t().enteringHint : t().playingHint}</small>
      <div class="panel-buttons">
        {cup.status !== "playing" && (
          <button type="button" class="button brass" onClick={() => open(cup.round + 1)}>
            {t().start(cup.round + 1)}
          </button>
        )}
        {entering && cup.terms.real_cards && (
          <button type="button" class="button" onClick={() => open("names")}>
            {t().typeNames}
          </button>
        )}
        <button type="button" class="button" onClick={() => open("finish")}>
          {entering ? t().callOff : t().finish}
        </button>
      </div>
      {typeof sheet === "number" && (
        <Confirm
          title={t().start(sheet)}
          text={sheet === 1 ? t().firstText : t().startText}
          yes={t().startNow}
          harmless
          act={() => cup.send("PUT", `/rounds/${sheet}`)}
          refusals={refusals}
          onClose={onClose}
        />
      )}
      {sheet === "finish" && (
        <Confirm
          title={entering ? t().callOff : t().finish}
          text={t().finishText}
          yes={t().finishNow}
          act={() => cup.send("POST", "/finish")}
          refusals={refusals}
          onClose={onClose}
        />
      )}
      {sheet === "names" && <Names cup={cup} onClose={onClose} />}
    </Panel>
  );
}

function Names({ cup, onClose }: { cup: Cup; onClose: () => void }) {
  const [first, setFirst] = useState("");
  const [second, setSecond] = useState("");
  const names = [first, second].filter((name) => name.trim());
  return (
    <FormSheet
      title={t().typeNames}
      submit={t().add}
      ready={names.length > 0}
      act={() => cup.send("POST", "/names", { names })}
      refusals={all().refusals}
      onClose={onClose}
    >
      <NameInput label={t().player} most={MAX_NAME} value={first} onChange={setFirst} />
      <NameInput label={t().partner} most={MAX_NAME} value={second} onChange={setSecond} />
    </FormSheet>
  );
}
