import { digits } from "../../shared/i18n";
import { byTeam, SEATS, sideOf, type Terms } from "./games";
import { nameOf } from "./names";
import { t } from "./words";

type Props = {
  game: Terms;
  cells: string[];
  active: number;
  onFocus: (cell: number) => void;
  onType: (cell: number, text: string) => void;
};

/** Real fields, to type or paste into. A phone's own keyboard stays down, since `Keys` is quicker. */
export function Cells({ game, cells, active, onFocus, onType }: Props) {
  const field = (at: number, label: string) => (
    <input
      key={at}
      dir="ltr"
      inputMode="none"
      autocomplete="off"
      aria-label={label}
      data-active={at === active}
      value={digits(cells[at] ?? "")}
      onFocus={(event) => {
        onFocus(at);
        event.currentTarget.select();
      }}
      onClick={() => onFocus(at)}
      onInput={(event) => onType(at, event.currentTarget.value)}
    />
  );
  if (byTeam(game)) {
    return (
      <div class="scorepad-cells" data-teams>
        <span>{t().bid}</span>
        <span>{t().teamTricks}</span>
        {[t().bid, t().teamTricks].map((label, at) => field(at, label))}
      </div>
    );
  }
  return (
    <div class="scorepad-cells">
      <span />
      {SEATS.map((seat) => (
        <span key={seat} data-side={sideOf(seat)}>
          <bdi>{nameOf(game, seat)}</bdi>
        </span>
      ))}
      {[t().bid, t().tricks].map((what, line) => [
        <span key={what}>{what}</span>,
        SEATS.map((seat) => field(line * 4 + seat, `${what}: ${nameOf(game, seat)}`)),
      ])}
    </div>
  );
}

type KeysProps = { lowest: number; onPress: (count: number) => void; onClear: () => void };

/** Keys under `lowest` look faint but work, so that pressing one brings the reason. */
export function Keys({ lowest, onPress, onClear }: KeysProps) {
  return (
    <fieldset class="scorepad-keys" aria-label={t().keys} data-repeats>
      {Array.from({ length: 14 }, (_, count) => (
        <button key={count} type="button" data-low={count < lowest} onClick={() => onPress(count)}>
          {count}
        </button>
      ))}
      <button type="button" class="scorepad-clear" onClick={onClear}>
        {t().clear}
      </button>
    </fieldset>
  );
}
