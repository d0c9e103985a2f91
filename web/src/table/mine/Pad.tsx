import { useState } from "preact/hooks";
import { Pip } from "../../shared/cards/Card";
import { bidIn, callName } from "../../shared/cards/calls";
import { NO_TRUMP, SUITS } from "../../shared/cards/deck";
import type { BidPad } from "../../shared/generated/wire";
import { digits, suitName } from "../../shared/i18n";
import type { Moves } from "../moves";
import type { Dealt } from "../seats";
import { common } from "../words";
import "./Pad.css";
import { partsOf, withTricks, withTrump } from "./suitBids";
import { t } from "./words";

type Props = { moves: Moves; marked: string[] };

/** My call or my trump: chosen, then confirmed. It stays while I may yet be asked. */
export function Pad({ state, ...props }: Props & { state: Dealt }) {
  const { view, you } = state;
  if (you === null || state.blind) return null;
  if (view.phase === "trump" && view.to_act === you)
    return <Trumps offered={view.legal} {...props} />;
  const { pad, deal } = state.board;
  if (!pad || pad.out.includes(you)) return null;
  const myCalls = view.calls.filter(([seat]) => seat === you).length;
  return (
    <Calls key={`${deal} ${myCalls}`} pad={pad} leading={state.board.declarer === you} {...props} />
  );
}

/** What is chosen, and the props of each key. From a keyboard, a second press confirms. */
function useKeys({ moves, marked }: Props) {
  const [[chosen, lastKey], choose] = useState(["", ""]);
  const keyOf = (key: string, choice = key, parts = (action: string) => [action]) => ({
    class: "pad-key",
    "data-key": key,
    "aria-pressed": parts(chosen).includes(key),
    "data-marked": marked.flatMap(parts).includes(key),
    "data-repeats": true,
    onClick: ({ detail }: MouseEvent) =>
      key === lastKey && choice === chosen && detail === 0
        ? moves.answer(choice)
        : choose([choice, key]),
  });
  return [chosen, keyOf] as const;
}

function Calls({ pad, leading, moves, marked }: Props & { pad: BidPad; leading: boolean }) {
  const [chosen, keyOf] = useKeys({ moves, marked });
  const legal = moves.legal.value;
  const bids = pad.ladder.flatMap((bid) => bidIn(bid) ?? []);
  const numbers = [...new Set(bids.map(({ tricks }) => tricks))];
  const trumps = [...new Set(bids.map(({ trump }) => trump))].filter(Boolean);
  const double = legal.includes("redouble") ? "redouble" : "double";
  // A redeal keeps its place even when I may not ask for one, so that no button moves on my turn.
  const others = [double, "redeal"].filter((call) => pad.others.includes(call));
  const open = legal.flatMap(partsOf);
  return (
    <fieldset
      class={trumps.length ? "pad pad-bids pad-suit-bids" : "pad pad-bids"}
      data-trumps={trumps.length}
      data-others={others.length}
      aria-label={t().bids}
      disabled={!legal.length}
    >
      {numbers.map((tricks) => (
        <button
          key={tricks}
          type="button"
          disabled={!open.includes(tricks)}
          {...keyOf(tricks, withTricks(chosen, tricks, legal), partsOf)}
        >
          {digits(tricks)}
        </button>
      ))}
      {trumps.map((trump) => (
        <button
          key={trump}
          type="button"
          data-trump
          disabled={!open.includes(trump)}
          {...keyOf(trump, withTrump(chosen, trump, legal), partsOf)}
        >
          <Pip suit={trump} />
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
          {leading && legal.length ? t().keep : callName("pass")}
        </button>
      )}
      {others.map((call) => (
        <button
          key={call}
          type="button"
          data-other
          disabled={!legal.includes(call)}
          {...keyOf(call)}
        >
          {callName(call)}
        </button>
      ))}
      <Confirm moves={moves} chosen={chosen} text={confirming(chosen, trumps.length > 0)} />
    </fieldset>
  );
}

function confirming(chosen: string, needsTrump: boolean): string {
  const bid = bidIn(chosen);
  if (!bid) return chosen ? t().confirm(callName(chosen)) : t().chooseBid;
  return needsTrump && !bid.trump ? t().chooseSuit : t().bid(callName(chosen));
}

function Trumps({ offered, moves, marked }: Props & { offered: string[] }) {
  const [chosen, keyOf] = useKeys({ moves, marked });
  const trumps = [...SUITS, NO_TRUMP].filter((trump) => offered.includes(trump));
  const named = chosen === NO_TRUMP ? t().noTrump : t().trump(suitName(chosen));
  return (
    <fieldset
      class="pad pad-suits"
      data-trumps={trumps.length}
      data-chosen={!!chosen}
      aria-label={common().trump}
      disabled={!moves.legal.value.length}
    >
      {trumps.map((trump) => (
        <button key={trump} type="button" {...keyOf(trump)}>
          <Pip suit={trump} />
        </button>
      ))}
      <Confirm moves={moves} chosen={chosen} text={chosen ? named : t().chooseSuit} />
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
