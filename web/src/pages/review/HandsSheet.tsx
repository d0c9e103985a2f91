import { gameName } from "../../shared/rules";
import { bySide } from "../../shared/rules/standing";
import { Choice, Sheet, Signed } from "../../shared/ui";
import { nameAt, type Study } from "./study";
import { handName, story } from "./telling";
import { t } from "./words";

export function HandsSheet({ study, onClose }: { study: Study; onClose: () => void }) {
  const { replay, place, go } = study;
  const seats = study.hand.sitters.map((_, seat) => ({ value: seat, label: nameAt(study, seat) }));
  const after = ({ line }: Study["hand"]) =>
    bySide({ preset: replay.rules.preset, scores: line.totals }, place.seat);
  return (
    <Sheet title={gameName(replay.rules)} onClose={onClose}>
      <div class="review-seats">
        <Choice
          label={t().whose}
          options={seats}
          value={place.seat}
          onChange={(seat) => go({ seat })}
        />
      </div>
      <p class="review-hands-head" aria-hidden="true">
        <b>{t().hands}</b>
        {after(study.hand).map(({ label }) => (
          <small key={label}>{label}</small>
        ))}
      </p>
      <ol class="review-hands" aria-label={t().hands}>
        {replay.hands.map((hand, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === place.hand}
              onClick={() => {
                go({ hand: index, step: 0 });
                onClose();
              }}
            >
              <span>
                <b>{handName(hand)}</b>
                <small>{story({ replay, hand }, place.seat)}</small>
              </span>
              {after(hand).map(({ side, label, score }) => (
                <b key={side} data-side={side}>
                  <span class="visually-hidden">{label} </span>
                  <Signed value={score} plus={false} />
                </b>
              ))}
            </button>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
