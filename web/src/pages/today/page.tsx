import { GAMES, usualRules } from "../../shared/rules";
import { chosenGame } from "../../shared/setup/setup";
import { NotFound } from "../../shared/ui/NotFound";
import { Day } from "./Day";
import { Deal } from "./Deal";
import "./today.css";

/** `id` is nothing for today, DAY_PRESET for a day, or DAY_PRESET_NUMBER for one of its deals. */
export default function Today({ id }: { id: string }) {
  if (!id) return <Day day="today" game={chosenGame()} />;
  const [, day, preset, number] = /^(\d{4}-\d\d-\d\d)_([\w-]+?)(?:_([1-6]))?$/.exec(id) ?? [];
  const game = GAMES.find((each) => usualRules(each).preset === preset);
  if (!day || !game) return <NotFound what="page" />;
  return number ? (
    <Deal day={day} game={game} number={Number(number)} />
  ) : (
    <Day day={day} game={game} />
  );
}
