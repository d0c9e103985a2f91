import { CardFace } from "../../shared/cards/Card";
import type { Judgement, Turn } from "../../shared/generated/wire";
import { percent, signed } from "../../shared/i18n/figures";
import { Icon } from "../../shared/ui";
import { useTask } from "../../shared/ui/useTask";
import { whyNotFirst } from "../../table/hint/figures";
import { Saying } from "../../table/hint/Saying";
import { Action } from "./Action";
import { practise } from "./coach";
import { type Decision, isFault } from "./decisions";
import type { Study } from "./study";
import { actionName } from "./telling";
import { t } from "./words";

/** What the coach makes of one decision. */
export function Verdict({ study, decision }: { study: Study; decision: Decision }) {
  const { at, phase, judgement, by_bot } = decision;
  const aside = judgement && whyNotFirst(judgement.options);
  return (
    <div class="judged">
      {by_bot && <p>{t().byBotWhy}</p>}
      {judgement && isFault(decision) && (
        <div class="judged-better">
          <Tile phase={phase} action={judgement.action} />
          <Icon name="arrow" />
          <Tile phase={phase} action={judgement.best} />
          <p>
            <small>{t().betterOne[phase]}</small>
            <b>{actionName(phase, judgement.best)}</b>
          </p>
        </div>
      )}
      {judgement?.reason && (
        <p>
          <Saying text={judgement.reason} />
        </p>
      )}
      {judgement && <Worths phase={phase} judgement={judgement} />}
      {aside && <p class="judged-aside">{aside}</p>}
      <TryAgain study={study} at={at} label={t().tryAgain} />
    </div>
  );
}

function Tile({ phase, action }: Pick<Turn, "phase" | "action">) {
  return (
    <span class="judged-tile" data-phase={phase} aria-hidden="true">
      {phase === "play" ? <CardFace card={action} /> : <Action phase={phase} action={action} />}
    </span>
  );
}

/** The options lie side by side, since a phone has more width to spare than height. */
function Worths({ phase, judgement }: { phase: Turn["phase"]; judgement: Judgement }) {
  const { options, action, best } = judgement;
  const marks = (option: string) => ({
    "data-best": option === best,
    "data-chosen": option === action,
  });
  return (
    <table class="judged-worths" aria-label={t().worths}>
      <tbody>
        <tr>
          <th scope="row">{t().option}</th>
          {options.map((option) => (
            <th key={option.action} scope="col" {...marks(option.action)}>
              <Action phase={phase} action={option.action} />
              {option.action === action && <span class="visually-hidden">{t().played}</span>}
            </th>
          ))}
        </tr>
        <tr>
          <th scope="row">{t().points}</th>
          {options.map((option) => (
            <td key={option.action} {...marks(option.action)}>
              <bdi dir="ltr">{signed(option.points)}</bdi>
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t().win}</th>
          {options.map((option) => (
            <td key={option.action} {...marks(option.action)}>
              <bdi dir="ltr">{percent(option.win_chance, 1)}</bdi>
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function TryAgain({ study, at, label }: { study: Study; at: number; label: string }) {
  const [busy, run] = useTask();
  return (
    <button
      type="button"
      class="button"
      aria-busy={busy}
      onClick={() => run(() => practise(study, at))}
    >
      <Icon name="undo" />
      {label}
    </button>
  );
}
