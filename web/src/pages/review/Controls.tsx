import { useLayoutEffect } from "preact/hooks";
import { language } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import "./Controls.css";
import { t as coach } from "../../table/hint/words";
import { isFault } from "./decisions";
import { endOf, TRICKS, trickAway, winnerOf } from "./moment";
import type { Place } from "./place";
import { type Study, sideAt } from "./study";
import { t } from "./words";

export function Controls({ study }: { study: Study }) {
  const { hand, place, go } = study;
  const last = hand.turns.length;
  const [label, onward] = nextStop(study);
  const stepTo = (step: number) => go({ step: Math.min(Math.max(step, 0), last) });
  const [back, forth] = language.value === "ar" ? ["Right", "Left"] : ["Left", "Right"];
  useKeys({
    [`Arrow${back}`]: () => stepTo(place.step - 1),
    [`Arrow${forth}`]: () => stepTo(place.step + 1),
    ArrowUp: () => stepTo(trickAway(hand, place.step, -1)),
    ArrowDown: () => stepTo(trickAway(hand, place.step, 1)),
    Home: () => stepTo(0),
    End: () => stepTo(last),
    KeyM: () => onward && go(onward),
  });
  const button = (icon: keyof ReturnType<typeof t>["steps"], step: number, key: string) => (
    <button
      type="button"
      class={`button review-${icon}`}
      aria-label={t().steps[icon]}
      aria-keyshortcuts={key}
      aria-disabled={step < 0 || step > last || step === place.step}
      title={t().steps[icon]}
      data-repeats
      onClick={() => stepTo(step)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <nav class="review-controls" aria-label={t().stepping}>
      {button("first", 0, "Home")}
      {button("previous", place.step - 1, `Arrow${back}`)}
      <Tricks study={study} />
      {button("next", place.step + 1, `Arrow${forth}`)}
      {button("last", last, "End")}
      <button
        type="button"
        class="button brass"
        aria-keyshortcuts="M"
        aria-disabled={!onward}
        onClick={() => onward && go(onward)}
      >
        {label}
      </button>
    </nav>
  );
}

/** The next mistake; after this hand's last, the next hand; after the game's, round again. */
function nextStop({ decisions, place, judging, replay }: Study): [string, Partial<Place> | null] {
  const faults = decisions.filter(isFault);
  const next = faults.find(({ at }) => at >= place.step);
  if (next) return [t().nextMistake, { step: next.at + 1 }];
  if (judging.done < judging.of && !judging.error) return [t().nextMistake, null];
  if (replay.hands[place.hand + 1]) return [t().nextHand, { hand: place.hand + 1, step: 0 }];
  if (faults[0]) return [t().firstMistake, { step: faults[0].at + 1 }];
  return [judging.error ? t().nextMistake : t().noMistakes, null];
}

function Tricks({ study }: { study: Study }) {
  const { hand, moment, decisions, go } = study;
  const tricks = Array.from({ length: hand.line.thrown_in ? 0 : TRICKS }, (_, at) => at + 1);
  return (
    <ol class="review-tricks" data-repeats>
      {tricks.map((trick) => {
        const side = sideAt(study, winnerOf(hand, trick) ?? 0);
        const grade = decisions.find((each) => each.trick === trick && isFault(each))?.judgement
          ?.grade;
        const told = [t().trick(trick), t().takenBy[side], grade && coach().grades[grade]];
        return (
          <li key={trick}>
            <button
              type="button"
              data-side={side}
              data-grade={grade}
              aria-current={trick === moment.trick}
              aria-label={told.filter(Boolean).join(" · ")}
              onClick={() => go({ step: endOf(hand, trick) })}
            >
              {trick}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** By the key's place, so that they work on an Arabic keyboard too. */
function useKeys(keys: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const act = keys[event.code];
      const taken = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!act || taken || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}
