import { choose, chosenGame } from "../home/setup";
import { gameOptions, PRESETS } from "../rules/games";
import { Choice, Icon } from "../ui";
import type { Noticeboard } from "../wire";
import type { Entry } from "./search";
import { t } from "./words";

type Props = { board: Noticeboard | null; busy: boolean; onEnter: (entry: Entry) => void };

export function QuickMatch({ board, busy, onEnter }: Props) {
  const seeking = new Map(board?.seeking);
  const games = gameOptions().map((game) => {
    const waiting = seeking.get(PRESETS[game.value][0]);
    return waiting ? { ...game, note: t().seeking(waiting) } : game;
  });
  const preset = PRESETS[chosenGame()][0];
  return (
    <section class="lobby-match paper">
      <header>
        <h2>{t().quickMatch}</h2>
        <p class="field-hint">{t().quickHint}</p>
      </header>
      <Choice
        layout="bare"
        label={t().game}
        options={games}
        value={chosenGame()}
        onChange={(game) => choose({ game })}
      />
      <button
        type="button"
        class="button brass lobby-enter"
        aria-busy={busy}
        onClick={() => onEnter({ preset, with_friend: false })}
      >
        {t().seatMe}
      </button>
      <button
        type="button"
        class="button lobby-pair"
        onClick={() => onEnter({ preset, with_friend: true })}
      >
        <Icon name="friends" />
        {t().withFriend}
      </button>
    </section>
  );
}
