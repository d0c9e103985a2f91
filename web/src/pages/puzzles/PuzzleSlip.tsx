import { useState } from "preact/hooks";
import { bidIn, callName } from "../../shared/cards/calls";
import type { Marked, Posed } from "../../shared/generated/wire";
import { language } from "../../shared/i18n";
import { nextPuzzle, questionOf, THEMES, themeName } from "../../shared/puzzles";
import { notePractice } from "../../shared/reviewLinks";
import { navigate } from "../../shared/router";
import { gameOf } from "../../shared/rules";
import { oneOf } from "../../shared/storage";
import { Icon, Signed } from "../../shared/ui";
import { useUnseen } from "../../shared/ui/taps";
import { useTask } from "../../shared/ui/useTask";
import { Named, Saying } from "../../table/hint";
import { GuideSlip, useFocus } from "../../table/practice/GuideSlip";
import type { Dealt } from "../../table/seats";
import { practise } from "./requests";
import { SoFar } from "./SoFar";
import { t } from "./words";

/** `marked` is missing while the answer is on its way. */
export type Answer = { action: string; marked?: Marked };

type Props = { posed: Posed; state: Dealt; answer: Answer | null };

export function PuzzleSlip({ posed, state, answer }: Props) {
  const [looking, look] = useState(false);
  const { phase } = state.view;
  const marked = answer?.marked;
  const title = posed.own ? `${t().own} · ${themeName(posed.theme)}` : themeName(posed.theme);
  if (!marked) {
    const question = phase === "trump" ? t().whichTrump : questionOf(posed.theme);
    return (
      <>
        <GuideSlip
          title={title}
          turn="asking"
          text={posed.own ? `${t().again} ${question}` : question}
        >
          {state.view.calls.length > 0 && (
            <button type="button" class="button lesson-next" onClick={() => look(true)}>
              <Icon name="last-trick" />
              {t().soFar}
            </button>
          )}
        </GuideSlip>
        {looking && <SoFar state={state} onClose={() => look(false)} />}
      </>
    );
  }
  const { solved, best, reason, change, level } = marked;
  const named = (action: string) =>
    phase === "bid" && !bidIn(action)?.trump ? (
      callName(action)
    ) : (
      <Named name={action} inWords={language.value === "ar"} />
    );
  const text = (
    <>
      <b>
        {solved ? (
          t().right
        ) : (
          <>
            {t().better} {named(best)}
            {t().not} {named(answer.action)}.
          </>
        )}
      </b>{" "}
      {(!posed.own || !solved || answer.action === best) && <Saying text={reason} />}{" "}
      {marked.comes_back && t().comesBack}
      {change !== null && (
        <small class="puzzle-level">
          {t().level(level)} (<Signed value={change} />)
        </small>
      )}
    </>
  );
  return (
    <GuideSlip title={title} tone={solved ? "right" : "wrong"} turn="marked" text={text}>
      <WaysOn id={posed.id} state={state} />
    </GuideSlip>
  );
}

function WaysOn({ id, state }: { id: string; state: Dealt }) {
  const [busy, run] = useTask();
  const query = new URLSearchParams(location.search);
  const wish = { theme: oneOf(query.get("theme"), THEMES, undefined), own: query.has("own") };
  const playOn = async () => {
    const table = await practise(id);
    notePractice(table, "/puzzles");
    navigate(`/t/${table}`);
  };
  return (
    <div class="lesson-choices puzzle-ways" data-unseen={useUnseen()}>
      <button type="button" class="button" onClick={() => run(playOn)}>
        {t().playOn}
      </button>
      <button
        type="button"
        class="button brass"
        ref={useFocus<HTMLButtonElement>()}
        aria-busy={busy}
        onClick={() => run(() => nextPuzzle(gameOf(state.rules), wish, id))}
      >
        {t().next}
      </button>
    </div>
  );
}
