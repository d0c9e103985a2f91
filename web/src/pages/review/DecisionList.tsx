import { useLayoutEffect, useRef } from "preact/hooks";
import type { Judgement } from "../../shared/generated/wire";
import { digits, errorText } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import { t as fair } from "../../table/fair/words";
import { common } from "../../table/words";
import { Action } from "./Action";
import "./DecisionList.css";
import { percent } from "../../shared/i18n/figures";
import { type Decision, isFault, pointsLost } from "./decisions";
import { isMine, nameAt, type Study } from "./study";
import { signed } from "./telling";
import { TryAgain, Verdict } from "./Verdict";
import { t } from "./words";

export function DecisionList({ study }: { study: Study }) {
  const { hand, place, judging, decisions } = study;
  const lost = pointsLost(decisions).toFixed(1);
  const whole = judging.done === judging.of;
  const mine = isMine(study, place.seat);
  return (
    <div class="review-decisions">
      <div class="review-heading">
        <h2>{mine ? t().yourDecisions : t().decisionsOf(nameAt(study, place.seat))}</h2>
        <p role="status">
          {whole && (
            <>
              {t().pointsLost} <b data-lost={Number(lost) > 0}>{digits(lost)}</b>
            </>
          )}
        </p>
      </div>
      {hand.proof === "contradicted" && <p class="review-trouble">{fair().failed}</p>}
      {!whole && <Waiting study={study} />}
      <ol>
        {decisions.map((decision) => (
          <Row key={decision.at} study={study} decision={decision} />
        ))}
      </ol>
      <footer>
        <TryAgain study={study} at={0} label={t().replayHand} />
        <small>{t().fairly}</small>
        <small class="review-keys">{t().keys}</small>
      </footer>
    </div>
  );
}

function Waiting({ study: { judging } }: { study: Study }) {
  const { error, done, of, retry } = judging;
  if (!error) {
    return (
      <label class="review-progress">
        {t().judging}
        <progress value={done} max={of} />
      </label>
    );
  }
  return (
    <p class="review-trouble" role="alert">
      {errorText(error)}{" "}
      {error !== "no_coach" && (
        <button type="button" class="link" onClick={retry}>
          {common().retry}
        </button>
      )}
    </p>
  );
}

function Row({ study, decision }: { study: Study; decision: Decision }) {
  const { at, trick, phase, action, judgement, by_bot, hinted } = decision;
  const open = study.focus?.at === at;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (open && row.current) bringIntoSight(row.current);
  }, [open, !judgement]);
  const grade =
    judgement?.grade === "good" && judgement.best === action ? "best" : judgement?.grade;
  return (
    <li ref={row} class="decision" data-open={open} data-grade={grade}>
      <button type="button" aria-expanded={open} onClick={() => study.go({ step: at + 1 })}>
        <small>{trick ? t().trick(trick) : phase === "bid" ? t().auction : common().trump}</small>
        <span class="review-chip">
          <Action phase={phase} action={action} />
        </span>
        <span class="decision-grade">
          {by_bot ? t().byBot : grade && t().grades[grade]}
          {(by_bot || hinted) && <Icon name={by_bot ? "bot" : "hint"} />}
          {hinted && !by_bot && <small>{t().hinted}</small>}
        </span>
        {judgement && <bdi dir="ltr">{cost(decision, judgement)}</bdi>}
      </button>
      {open && <Verdict study={study} decision={decision} />}
    </li>
  );
}

/** Near the end of a game, a mistake can cost the chance to win and no points. */
function cost(decision: Decision, { loss, win_loss }: Judgement): string {
  return isFault(decision) && loss < 0.05 ? `−${percent(win_loss, 1)}` : signed(-loss);
}

/** Where the panel is too short for all of it, its top matters most. */
function bringIntoSight(row: HTMLElement): void {
  const tall = row.offsetHeight > (row.closest(".review-panel")?.clientHeight ?? 0) - 16;
  row.scrollIntoView({ block: tall ? "start" : "nearest" });
}
