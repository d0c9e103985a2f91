import type { LobbyList } from "../../shared/generated/wire";
import { gameOptions, usualRules } from "../../shared/rules/games";
import { choose, chosenGame } from "../../shared/setup/setup";
import { Choice, Icon } from "../../shared/ui";
import type { Entry } from "./search";
import { t } from "./words";

type Props = { board: LobbyList | null; busy: boolean; onEnter: (entry: Entry) => void };

export function QuickMatch({ board, busy, onEnter }: Props) {
  const seeking = new Map(board?.seeking);
  const games = gameOptions().map((game) => {
    const waiting = seeking.get(usualRules(game.value).preset);
    return waiting ? { ...game, note: t().seeking(waiting) } : game;
  });
  const { preset } = usualRules(chosenGame());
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
