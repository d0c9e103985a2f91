import { useState } from "preact/hooks";
import { settings } from "../../shared/settings";
import { arrange } from "../arrange";
import type { Scene } from "../scene";
import { nameOf } from "../words";
import "./access.css";
import { happenings, holding, standing } from "./speech";
import { t } from "./words";

/** A trick and the turn after it: what comes at once, after a gap, is read in full. */
const LINES_KEPT = 5;

/** Tells a screen reader what the others can see: as it happens, and when it is asked. */
export function Announcer({ scene }: { scene: Scene }) {
  const { you, view, board, hinted } = scene.state;
  const asker = hinted.at(-1);
  const [answer, setAnswer] = useState({ id: 0, text: "" });
  // A new element each time, or the same answer would not be read twice.
  const say = (text: string) => setAnswer({ id: answer.id + 1, text });
  const cards = () => arrange(view.hand, [], settings.value.ascending).map(({ card }) => card);
  return (
    <>
      <div class="read-out">
        <button type="button" aria-keyshortcuts="S" onClick={() => say(standing(scene))}>
          {t().readTable}
        </button>
        {you !== null && (
          <button type="button" aria-keyshortcuts="R" onClick={() => say(holding(cards()))}>
            {t().readCards}
          </button>
        )}
      </div>
      <div class="visually-hidden read-answer" aria-live="assertive">
        <p key={answer.id}>{answer.text}</p>
      </div>
      <div
        class="visually-hidden happenings"
        role="log"
        aria-live="polite"
        aria-label={t().happenings}
      >
        {happenings(scene)
          .slice(-LINES_KEPT)
          .map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
        {asker !== undefined && asker !== you && (
          <p key={`hint ${board.deal} ${hinted.length}`}>
            {t().hinted(nameOf(scene.state, asker))}
          </p>
        )}
      </div>
    </>
  );
}
