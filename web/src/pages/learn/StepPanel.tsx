import type { Step } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import { Named, Saying } from "../../table/hint";
import { useFocus } from "../../table/practice/GuideSlip";
import { whyNot } from "./course";
import { Slip, type Teaching } from "./Slip";
import { t } from "./words";

type Props = Teaching & { step: Step };

export function StepPanel({ tutor, scene, step }: Props) {
  const answered = tutor.answered(scene);
  const misses = tutor.misses.value;
  const miss = misses.at(-1);
  const text = answered ? (step.then ?? step.say) : miss ? whyNot(step, miss) : step.say;
  const at = tutor.place.value.step;
  return (
    <Slip
      tutor={tutor}
      scene={scene}
      tone={answered ? "right" : miss ? "wrong" : undefined}
      turn={`${at} ${answered} ${misses.length}`}
      text={<Saying text={text} />}
    >
      {answered || !step.right.length ? (
        <Next onClick={() => tutor.next()} />
      ) : (
        step.choices.length > 0 && <Choices key={at} tutor={tutor} scene={scene} step={step} />
      )}
    </Slip>
  );
}

function Next({ onClick }: { onClick: () => void }) {
  return (
    <button
      type="button"
      class="button brass lesson-next"
      ref={useFocus<HTMLButtonElement>()}
      onClick={onClick}
    >
      <Icon name="next" />
      {t().next}
    </button>
  );
}

function Choices({ tutor, scene, step }: Props) {
  return (
    <fieldset
      class="lesson-choices"
      aria-label={t().answers}
      tabIndex={-1}
      ref={useFocus<HTMLFieldSetElement>()}
    >
      {step.choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="button"
          data-missed={tutor.misses.value.includes(choice)}
          data-marked={tutor.marked(scene).includes(choice)}
          onClick={() => tutor.answer(choice, scene)}
        >
          {/\d/.test(choice) ? digits(choice) : <Named name={choice} />}
        </button>
      ))}
    </fieldset>
  );
}
