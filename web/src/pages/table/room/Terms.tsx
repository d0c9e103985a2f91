import { useEffect, useState } from "preact/hooks";
import {
  gameAndTarget,
  RulesForm,
  RulesSheet,
  rulesSummary,
  usualRules,
} from "../../../shared/rules";
import { Sheet } from "../../../shared/ui";
import { ClockChoice, clockLabel, clockText } from "../../../table/terms";
import { AccessSheet, accessSummary } from "./Access";
import type { Room } from "./room";
import { t } from "./words";

/** The rules, the clock and who may come: in short for everyone, and the host's to change. */
export function Terms({ room }: { room: Room }) {
  const { rules, clock, host } = room.state;
  const [open, setOpen] = useState<"rules" | "access" | null>(null);
  const close = () => setOpen(null);
  const access = accessSummary(room.state);
  return (
    <section class="room-terms">
      <h2>{t().houseRules}</h2>
      <button type="button" class="link" onClick={() => setOpen("rules")}>
        {host ? t().change : t().read}
      </button>
      <dl>
        <dt>{t().game}</dt>
        <dd>{gameAndTarget(rules)}</dd>
        <dt>{t().rules}</dt>
        <dd>{rulesSummary(rules)}</dd>
        <dt>{clockLabel()}</dt>
        <dd>{clockText(clock)}</dd>
        <dt>{t().access}</dt>
        <dd>
          {host ? (
            <button type="button" class="link room-access" onClick={() => setOpen("access")}>
              {access}
            </button>
          ) : (
            access
          )}
        </dd>
      </dl>
      {open === "access" && host && <AccessSheet room={room} onClose={close} />}
      {open === "rules" && host && <TermsSheet room={room} onClose={close} />}
      {open === "rules" && !host && <RulesSheet rules={rules} onClose={close} />}
    </section>
  );
}

/** Each change is made on a draft, so that a quick second one never undoes the first. */
function TermsSheet({ room, onClose }: { room: Room; onClose: () => void }) {
  const { connection, state } = room;
  const [draft, setDraft] = useState({ rules: state.rules });
  useEffect(
    () =>
      connection.listen(({ type }) => {
        // A change was refused, or may have been lost with the socket.
        const stored = (type === "error" || type === "welcome") && connection.state.peek();
        if (stored) setDraft({ rules: stored.rules });
      }),
    [connection],
  );
  const change = (next: typeof draft) => {
    // An unsent change still redraws, which puts the radio button back.
    setDraft(connection.send({ type: "configure", ...next }) ? next : { ...draft });
  };
  const done = (
    <button type="button" class="button brass" onClick={onClose}>
      {t().done}
    </button>
  );
  return (
    <Sheet title={t().houseRules} onClose={onClose} footer={done} shape="tall">
      <RulesForm
        rules={draft.rules}
        onGame={(game) => change({ rules: { ...usualRules(game), target: draft.rules.target } })}
        onChange={(rules) => change({ rules })}
      >
        <ClockChoice connection={connection} state={state} />
      </RulesForm>
    </Sheet>
  );
}
