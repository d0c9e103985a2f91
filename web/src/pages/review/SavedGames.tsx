import { isolated } from "../../shared/i18n";
import { dayAndTime } from "../../shared/i18n/dates";
import { Sheet } from "../../shared/ui";
import type { SavedGame } from "./download";
import { t } from "./words";

type Props = { games: SavedGame[]; onChoose: (game: SavedGame) => void; onClose: () => void };

const isPerson = (name: string) => name && !/^[a-z]+ bot$/.test(name);

export function SavedGames({ games, onChoose, onClose }: Props) {
  return (
    <Sheet title={t().whichGame} onClose={onClose}>
      <ol class="review-hands">
        {games.map((game, index) => (
          <li key={index}>
            <button type="button" onClick={() => onChoose(game)}>
              <span>
                <b>{dayAndTime(game.at)}</b>
                <small>
                  {[t().deals(game.hands), ...game.players.filter(isPerson).map(isolated)].join(
                    " · ",
                  )}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
