import { useLayoutEffect, useRef } from "preact/hooks";
import { digits, errorText } from "../../shared/i18n";
import { hasSuitBids } from "../../shared/rules";
import { Icon } from "../../shared/ui";
import { t as fair } from "../../table/fair/words";
import { Auction } from "../../table/felt/Auction";
import { t as felt } from "../../table/felt/words";
import { Saying } from "../../table/hint/Saying";
import { t as coach } from "../../table/hint/words";
import { common } from "../../table/words";
import { Action } from "./Action";
import "./DecisionList.css";
import { percent } from "../../shared/i18n/figures";
import { type Decision, isFault, lessonOf, pointsLost } from "./decisions";
import { isMine, nameAt, type Study } from "./study";
import { actionName } from "./telling";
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
      {hasSuitBids(study.replay.rules) && <WholeAuction study={study} />}
      <ol>
        {decisions.map((decision) => (
          <Row key={decision.at} study={study} decision={decision} />
        ))}
      </ol>
      {whole && <Lesson study={study} />}
      <footer>
        <TryAgain study={study} at={0} label={t().replayHand} />
        <small>{t().fairly}</small>
        <small class="review-keys">{t().keys}</small>
      </footer>
    </div>
  );
}

function WholeAuction({ study }: { study: Study }) {
  const calls = study.hand.turns.filter(({ phase }) => phase === "bid");
  return (
    <details class="review-whole-auction">
      <summary>{felt().auction}</summary>
      <Auction
        from={{ you: study.place.seat }}
        nameOf={(seat) => nameAt(study, seat)}
        dealer={study.hand.line.dealer}
        calls={calls.map(({ seat, action }) => [seat, action])}
      />
    </details>
  );
}

/** The one thing to take away from the hand. */
function Lesson({ study }: { study: Study }) {
  const lesson = lessonOf(study.decisions);
  if (!study.decisions.some(({ judgement }) => judgement)) return null;
  return (
    <section class="review-lesson">
      <h3>{t().lesson}</h3>
      {lesson?.judgement?.reason ? (
        <p>
          <button type="button" class="link" onClick={() => study.go({ step: lesson.at + 1 })}>
            {whenOf(lesson)}
          </button>
          {": "}
          {t().shouldHave(
            actionName(lesson.phase, lesson.judgement.best),
            actionName(lesson.phase, lesson.action),
          )}{" "}
          <Saying text={lesson.judgement.reason} />
        </p>
      ) : (
        <p>{t().noLesson}</p>
      )}
    </section>
  );
}

const whenOf = ({ trick, phase }: Decision) =>
  trick ? t().trick(trick) : phase === "bid" ? t().auction : common().trump;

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
  const { at, phase, action, judgement, by_bot, hinted } = decision;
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
        <small>{whenOf(decision)}</small>
        <span class="review-chip">
          <Action phase={phase} action={action} />
        </span>
        <span class="decision-grade">
          {by_bot ? t().byBot : grade && coach().grades[grade]}
          {(by_bot || hinted) && <Icon name={by_bot ? "bot" : "hint"} />}
          {hinted && !by_bot && <small class="visually-hidden">{t().hinted}</small>}
        </span>
        {judgement && isFault(decision) && (
          <bdi dir="ltr" title={t().winChance}>{`−${percent(judgement.win_loss, 1)}`}</bdi>
        )}
      </button>
      {open && <Verdict study={study} decision={decision} />}
    </li>
  );
}

/** Where the panel is too short for all of it, its top matters most. */
function bringIntoSight(row: HTMLElement): void {
  const tall = row.offsetHeight > (row.closest(".review-panel")?.clientHeight ?? 0) - 16;
  row.scrollIntoView({ block: tall ? "start" : "nearest" });
}
