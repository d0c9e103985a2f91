import { useState } from "preact/hooks";
import { Pip } from "../../shared/cards/Card";
import { SUITS } from "../../shared/cards/deck";
import type { BidPad } from "../../shared/generated/wire";
import { digits, suitName } from "../../shared/i18n";
import type { Moves } from "../moves";
import { type Dealt, lastCall } from "../seats";
import { common } from "../words";
import "./Pad.css";
import { t } from "./words";

type Props = { state: Dealt; moves: Moves; marked: string[] };

/** My bid or my trump: chosen, then confirmed. It stays while I may yet be asked. */
export function Pad({ state, moves, marked }: Props) {
  const { view, you } = state;
  if (you === null || state.blind) return null;
  if (view.phase === "trump" && view.to_act === you)
    return <TrumpPad moves={moves} marked={marked} />;
  const { pad, deal } = state.board;
  if (!pad || pad.out.includes(you)) return null;
  return <Bids key={`${deal} ${lastCall(view, you)}`} pad={pad} moves={moves} marked={marked} />;
}

/** What is chosen, and the props of each key. From a keyboard, a second press confirms. */
function useKeys({ moves, marked }: Omit<Props, "state">) {
  const [chosen, choose] = useState("");
  const keyOf = (action: string) => ({
    class: "pad-key",
    "aria-pressed": action === chosen,
    "data-marked": marked.includes(action),
    "data-repeats": true,
    onClick: ({ detail }: MouseEvent) =>
      action === chosen && detail === 0 ? moves.answer(action) : choose(action),
  });
  return [chosen, keyOf] as const;
}

function Bids({ pad, moves, marked }: Omit<Props, "state"> & { pad: BidPad }) {
  const [chosen, keyOf] = useKeys({ moves, marked });
  const legal = moves.legal.value;
  return (
    <fieldset class="pad pad-bids" aria-label={t().bids} disabled={!legal.length}>
      {pad.ladder.map((bid) => (
        <button key={bid} type="button" disabled={!legal.includes(bid)} {...keyOf(bid)}>
          {digits(bid)}
        </button>
      ))}
      {pad.others.includes("pass") && (
        <button
          type="button"
          class="button pad-pass"
          data-marked={marked.includes("pass")}
          disabled={!legal.includes("pass")}
          onClick={() => moves.answer("pass")}
        >
          {common().pass}
        </button>
      )}
      <Confirm moves={moves} chosen={chosen} text={chosen ? t().bid(chosen) : t().chooseBid} />
    </fieldset>
  );
}

function TrumpPad({ moves, marked }: Omit<Props, "state">) {
  const [chosen, keyOf] = useKeys({ moves, marked });
  const text = chosen ? t().trump(suitName(chosen)) : t().chooseSuit;
  return (
    <fieldset
      class="pad pad-suits"
      data-chosen={!!chosen}
      aria-label={common().trump}
      disabled={!moves.legal.value.length}
    >
      {SUITS.map((suit) => (
        <button key={suit} type="button" {...keyOf(suit)}>
          <Pip suit={suit} />
        </button>
      ))}
      <Confirm moves={moves} chosen={chosen} text={text} />
    </fieldset>
  );
}

function Confirm({ moves, chosen, text }: { moves: Moves; chosen: string; text: string }) {
  const ready = moves.legal.value.includes(chosen);
  return (
    <button
      type="button"
      class={ready ? "button brass pad-confirm" : "button pad-confirm"}
      disabled={!ready}
      onClick={() => moves.answer(chosen)}
    >
      {text}
    </button>
  );
}
