import { useState } from "preact/hooks";
import { isMe } from "../../shared/api/identity";
import { MAX_NAME } from "../../shared/generated/catalogue";
import type { CupPair, CupPlayer } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { InviteSheet } from "../../shared/share/InviteSheet";
import { Sheet } from "../../shared/ui";
import { Confirm } from "../../shared/ui/Confirm";
import { FormSheet, NameInput } from "../../shared/ui/FormSheet";
import { useTask } from "../../shared/ui/useTask";
import { type Cup, playerName } from "./cup";
import { t } from "./organiserWords";
import { t as all } from "./words";

type Step = { player: CupPlayer } & (
  | { to: "out" | "bot" | "name" }
  | { to: "link"; invitation: string }
);

/** Replacing or taking out its players: any pair's for the organiser, and otherwise my own. */
export function PairSheet({
  cup,
  pair,
  onClose,
}: {
  cup: Cup;
  pair: CupPair;
  onClose: () => void;
}) {
  const [step, take] = useState<Step | null>(null);
  const [name, setName] = useState("");
  const refusals = all().refusals;
  const [, run] = useTask(refusals);
  const entering = cup.status === "entering";
  const replace = (player: CupPlayer, by: string) =>
    cup.send<{ invitation: string }>("POST", `/players/${player.id}`, { by, name });
  const byLink = (player: CupPlayer) =>
    run(async () => take({ player, to: "link", ...(await replace(player, "link")) }));
  const back = () => take(null);
  const choice = (text: string, onClick: () => void) => (
    <button type="button" class="button" onClick={onClick}>
      {text}
    </button>
  );
  const speaker = pair.players.find(({ id }) => cup.organiser || isMe(id));
  return (
    <Sheet title={all().together(pair.players.map(playerName))} onClose={onClose}>
      <div class="fields">
        {cup.organiser &&
          pair.players.map((player) => (
            <section key={player.id} class="cup-player">
              <h3>{t().inPlaceOf(playerName(player))}</h3>
              <div class="panel-buttons">
                {choice(t().byLink, () => byLink(player))}
                {cup.terms.real_cards
                  ? choice(t().byName, () => take({ player, to: "name" }))
                  : player.kind !== "bot" && choice(t().byBot, () => take({ player, to: "bot" }))}
                {entering && choice(t().nobody, () => take({ player, to: "out" }))}
              </div>
            </section>
          ))}
        {speaker &&
          !(entering && cup.organiser) &&
          choice(entering ? t().leave : t().withdraw, () => take({ player: speaker, to: "out" }))}
      </div>
      {step?.to === "out" && (
        <Confirm
          title={entering ? t().takeOut(playerName(step.player)) : t().withdraw}
          text={entering ? t().takeOutText : t().withdrawText}
          yes={t().yes}
          act={() =>
            cup.send("DELETE", `/players/${step.player.id}?begun=${!entering}`).then(onClose)
          }
          refusals={refusals}
          onClose={back}
        />
      )}
      {step?.to === "bot" && (
        <Confirm
          title={t().inPlaceOf(playerName(step.player))}
          text={t().botText}
          yes={t().byBot}
          act={() => replace(step.player, "bot").then(onClose)}
          refusals={refusals}
          onClose={back}
        />
      )}
      {step?.to === "name" && (
        <FormSheet
          title={t().inPlaceOf(playerName(step.player))}
          submit={t().save}
          ready={!!name.trim()}
          act={() => replace(step.player, "name").then(onClose)}
          refusals={refusals}
          onClose={back}
        >
          <NameInput label={t().player} most={MAX_NAME} value={name} onChange={setName} />
        </FormSheet>
      )}
      {step?.to === "link" && (
        <InviteSheet
          title={t().inPlaceOf(playerName(step.player))}
          hint={t().linkHint}
          message={all().shareMessage(isolated(cup.terms.name))}
          path={`/tournaments/${cup.id}#pair-${step.invitation}`}
          onClose={back}
        />
      )}
    </Sheet>
  );
}
