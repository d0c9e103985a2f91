import { signal } from "@preact/signals";
import { digits } from "../../shared/i18n";
import { isFault } from "./decisions";
import { Graph, type Point } from "./Graph";
import { endOf, TRICKS, trickOf } from "./moment";
import type { Study } from "./study";
import { t } from "./words";

const span = signal<"hand" | "game">("hand");

/** The chance that the seat's team wins the game: through this hand, or after each hand. */
export function Chances({ study }: { study: Study }) {
  const { replay, hand, judging } = study;
  const spans = [
    ...(hand.line.thrown_in || (judging.error && !judging.done) ? [] : ["hand" as const]),
    ...(replay.chances ? ["game" as const] : []),
  ];
  const shown = spans.includes(span.value) ? span.value : spans[0];
  if (!shown) return null;
  return (
    <div class="review-chances">
      <div class="review-heading">
        <h2>{t().winChance}</h2>
        <div class="review-spans">
          {spans.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === shown}
              onClick={() => {
                span.value = each;
              }}
            >
              {t().spans[each]}
            </button>
          ))}
        </div>
      </div>
      {shown === "hand" ? <ByTrick study={study} /> : <ByHand study={study} />}
    </div>
  );
}

function ByTrick({ study: { hand, judging, decisions, moment, go } }: { study: Study }) {
  const points = new Map<number, Point>();
  for (const [at, { win_chance }] of Object.entries(judging.judged)) {
    const x = trickOf(hand, Number(at));
    const fault = decisions.find((each) => each.trick === x && isFault(each));
    points.set(x, { x, chance: win_chance, grade: fault?.judgement?.grade });
  }
  return (
    <Graph
      points={[...points.values()]}
      last={TRICKS}
      now={moment.trick}
      name={t().byTrick}
      tick={(x) => (x === 0 ? t().bid : x % 2 && x > 1 ? digits(x) : "")}
      onPick={(trick) => go({ step: endOf(hand, trick) })}
    />
  );
}

function ByHand({ study: { replay, place, go } }: { study: Study }) {
  const { hands } = replay;
  const played = hands.flatMap(({ line }, index) => (line.thrown_in ? [] : [index]));
  const points = [-1, ...played].map((index, x) => {
    const chance = replay.chances?.[index + 1] ?? 0.5;
    return { x, chance: place.seat % 2 ? 1 - chance : chance };
  });
  const every = Math.ceil(played.length / 6);
  return (
    <Graph
      points={points}
      last={Math.max(1, played.length)}
      now={played.filter((index) => index <= place.hand).length}
      name={t().byHand}
      tick={(x) => (x === 0 ? t().start : x % every ? "" : digits(x))}
      onPick={(x) => go({ hand: played[Math.max(0, x - 1)] ?? place.hand, step: 0 })}
    />
  );
}
