import { Pip } from "../../shared/cards/Card";
import { Call } from "../../shared/cards/calls";
import type { Turn } from "../../shared/generated/wire";
import { Named } from "../../table/hint/Saying";

/** A call, a trump or a card, as short as it can be written. It belongs on paper. */
export function Action({ phase, action }: Pick<Turn, "phase" | "action">) {
  if (phase === "play") return <Named name={action} />;
  if (phase === "trump") return <Pip suit={action} />;
  return (
    <span class="review-call" data-call={action}>
      <Call call={action} />
    </span>
  );
}
