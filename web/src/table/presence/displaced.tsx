import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me } from "../../shared/api/identity";
import type { State } from "../../shared/generated/wire";
import { fieldsOf, load, save } from "../../shared/storage";
import { isOurBot } from "../../shared/ui";
import { Answer, Notice } from "../../shared/ui/Notice";
import type { Connection } from "../connection/connection";
import { t } from "./words";

const KEY = "seats";
const KEPT = 50;

type Loss = "toBrowser" | "toBot" | "removed";

function remember(visit: string, seat: number | null): void {
  const { [visit]: known = null, ...others } = fieldsOf(load(KEY));
  if (known === seat) return;
  save(KEY, Object.fromEntries([...Object.entries(others), [visit, seat]].slice(-KEPT)));
}

function lossOf(state: State, seat: number): Loss {
  const heir = state.seats[seat];
  if (heir && !heir.bot && !state.public) return "toBrowser";
  return isOurBot(heir) && state.status !== "waiting" ? "toBot" : "removed";
}

/** Says so when I have lost my seat without leaving it, whether or not I was here to see it. */
export function useDisplacedNotice(connection: Connection): VNode | null {
  const [loss, setLoss] = useState<{ how: Loss; seat: number } | null>(null);
  useEffect(
    () =>
      connection.state.subscribe((state) => {
        // Where seats are fixed, only an organiser moves anyone, and there is no getting one back.
        if (!state?.can_leave) return;
        const visit = `${me.peek()?.id} ${connection.tableId}`;
        const mine = fieldsOf(load(KEY))[visit];
        if (state.you !== null) setLoss(null);
        else if (typeof mine === "number" && !connection.leaving)
          setLoss({ how: lossOf(state, mine), seat: mine });
        remember(visit, state.you);
      }),
    [connection],
  );
  return (
    loss && (
      <Notice text={t().displaced[loss.how]}>
        {loss.how === "toBrowser" && (
          <Answer
            text={t().takeBack}
            onClick={() => connection.send({ type: "ask_seat", seat: loss.seat }) && setLoss(null)}
          />
        )}
        <Answer text={t().ok} onClick={() => setLoss(null)} />
      </Notice>
    )
  );
}
