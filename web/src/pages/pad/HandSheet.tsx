import { useId, useState } from "preact/hooks";
import type { PadHand, WriteHand } from "../../shared/generated/wire";
import { settingOf } from "../../shared/rules/games";
import { Choice, Icon, Sheet } from "../../shared/ui";
import { Cells, Keys } from "./Cells";
import { readCounts } from "./counts";
import { countIn, type Draft, draftOf, nextEmpty, typed, writtenOf } from "./draft";
import { faultText } from "./faults";
import { byTeam, type Game, inPlay, SEATS, stakesOf, tryOut, type Written } from "./games";
import "./HandSheet.css";
import { kept, newId } from "../../shared/pads/kept";
import { nameOf } from "./names";
import { type Entry, keepUnfinished, type Place } from "./unfinished";
import { Verdict } from "./Verdict";
import { t } from "./words";

type Props = Entry & {
  pad: string;
  game: Game;
  onMove: (place: Place | null) => void;
  onWrite: (edit: WriteHand) => void;
};

/** A hand after the win is not wrong in itself, so it may still be corrected. */
const faultIn = (hand?: PadHand) => (hand?.fault?.cause === "game_over" ? null : hand?.fault);

export function HandSheet({ pad, game, place, draft: begun, onMove, onWrite }: Props) {
  const row = game.hands.find(({ id }) => id === place.hand);
  const [draft, setDraft] = useState(() => begun ?? draftOf(row?.written, byTeam(game)));
  const { cells } = draft;
  const half = cells.length / 2;
  const [active, setActive] = useState(() => nextEmpty(cells, -1) ?? half);
  /** The verdict on a hand that was thrown in, which stands until something else is entered. */
  const [refused, refuse] = useState<PadHand>();
  const form = useId();

  const editOf = (written: Written | null): WriteHand => ({
    type: "write",
    id: newId(),
    ...place,
    written,
  });
  const written = writtenOf(draft);
  const verdict = refused ?? (written ? tryOut(kept(pad), editOf(written)) : undefined);

  const save = (hand: Written) => {
    const tried = tryOut(kept(pad), editOf(hand));
    if (faultIn(tried)) refuse(tried);
    else onWrite(editOf(hand));
  };
  const change = (part: Partial<Draft>) => {
    const changed = { ...draft, ...part };
    setDraft(changed);
    refuse(undefined);
    keepUnfinished(pad, place, changed);
  };
  const at = game.hands.findIndex(({ id }) => id === (row?.id ?? place.before));
  const latest = at < 0 || row === inPlay(game);
  const lowest = (latest && active < half && game.lowest_bids[active]) || 0;
  const press = (count: number) => {
    const filled = typed(cells, active, String(count));
    change({ cells: filled });
    // The next key should mend a contract that is too low, not give its tricks.
    if (half > 1 || count >= lowest) setActive(nextEmpty(filled, active) ?? active);
  };
  // On an empty cell it steps back, as a keyboard's Backspace does.
  const clear = () => {
    const cell = cells[active] ? active : Math.max(active - 1, 0);
    change({ cells: typed(cells, cell, "") });
    setActive(cell);
  };

  const unreadable = cells.some((cell) => !readCounts(cell));
  const taken = cells.slice(half).flatMap((cell) => countIn(cell) ?? []);
  const ready = written && !unreadable && [0, half].includes(taken.length);
  const submit = (event: Event) => {
    event.preventDefault();
    if (ready) save(written);
  };
  const fault = faultIn(verdict);
  const hint = () => {
    if (half === 1 && cells[0] && draft.declarer === null) return t().chooseBidder;
    if (half > 1 && taken.length) return t().soFar(taken.reduce((sum, count) => sum + count));
    return written && !taken.length ? t().tricksLater : "";
  };
  // A stake that the rules no longer allow stays on offer, so that it can be taken back.
  const stakes = [...new Set([...stakesOf(game), draft.stake])];
  const footer = (
    <>
      {!!settingOf(game.rules, "weak_hand") && (
        <button
          type="button"
          class="button"
          onClick={() => save({ type: "thrown_in", redeal: true })}
        >
          {t().weakHand}
        </button>
      )}
      <button type="button" class="button" onClick={() => save({ type: "thrown_in" })}>
        {t().thrownIn}
      </button>
      <button type="submit" form={form} class="button brass" disabled={!ready}>
        {written && !taken.length ? t().saveBids : t().save}
      </button>
    </>
  );
  return (
    <Sheet
      title={t().handNumber((at < 0 ? game.hands.length : at) + 1)}
      onClose={() => onMove(null)}
      footer={footer}
      shape="wide"
    >
      <div class="scorepad-hand">
        {row && (
          <div class="scorepad-hand-tools">
            <button type="button" class="button" onClick={() => onWrite(editOf(null))}>
              <Icon name="trash" />
              {t().remove}
            </button>
            <button
              type="button"
              class="button"
              onClick={() => onMove({ game: game.id, hand: newId(), before: row.id })}
            >
              <Icon name="plus" />
              {t().insert}
            </button>
          </div>
        )}
        <form id={form} onSubmit={submit}>
          {half === 1 && (
            <Choice
              label={t().whoBid}
              options={SEATS.map((value) => ({ value, label: nameOf(game, value) }))}
              value={draft.declarer}
              onChange={(declarer) => change({ declarer })}
            />
          )}
          {stakes.length > 1 && (
            <Choice
              layout="bare"
              label={t().stake}
              options={stakes.map((value) => ({ value, label: t().stakes[value] }))}
              value={draft.stake}
              onChange={(stake) => change({ stake })}
            />
          )}
          <Cells
            game={game}
            cells={cells}
            active={active}
            onFocus={setActive}
            onType={(cell, text) => change({ cells: typed(cells, cell, text) })}
          />
          <Verdict
            game={game}
            problem={unreadable ? t().wholeNumbers : fault && faultText(game, fault)}
            onWaive={fault?.risen_at && !unreadable ? () => change({ waived: true }) : undefined}
            points={verdict?.points}
            hint={hint()}
          />
          <Keys lowest={lowest} onPress={press} onClear={clear} />
        </form>
      </div>
    </Sheet>
  );
}
