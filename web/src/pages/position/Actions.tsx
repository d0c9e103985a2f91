/** Entering the calls and the cards. The server says whose turn it is, and what is possible. */

import { useRef, useState } from "preact/hooks";
import type { Impossible, Standing } from "../../shared/generated/wire";
import { suitName } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import { Saying } from "../../table/hint/Saying";
import { Ranking, Solution } from "./Answers";
import { Action, Awaited, CardKeys, Holding } from "./parts";
import { isEnding, type Question } from "./question";
import { Story } from "./Story";
import { useAnswer } from "./useAnswer";
import { faultText, t } from "./words";

type Props = {
  question: Question;
  /** Whether the coach answers unasked, as when a link has brought the reader here. */
  linked: boolean;
  onActions: (actions: string[]) => void;
  onEdit: () => void;
};

export function Actions({ question, linked, onActions, onEdit }: Props) {
  const { actions } = question;
  const answer = useAnswer<Standing | Impossible>("standing", question);
  const [askedAfter, ask] = useState(linked ? actions.join() : null);
  // The last standing stays on show meanwhile, so that the page does not jump at every tap.
  const last = useRef<Standing | null>(null);
  if (answer.value)
    last.current = answer.value.type === "standing" ? answer.value : answer.value.before;
  const standing = last.current;
  const fault = answer.value?.type === "impossible" && answer.value.fault;
  const kept = fault && fault.at !== null ? fault.at : actions.length - 1;
  const act = (action: string) => answer.value && onActions([...actions, action]);
  const played = standing?.plays.map(([, card]) => card) ?? [];
  const hands = isEnding(question) ? question.hands : [question.hand];
  const mine = !fault && standing?.to_act === 0 && !isEnding(question);
  const asked = mine && !!answer.value && askedAfter === actions.join();
  return (
    <>
      <div class="position-summary">
        <dl>
          {hands.map((hand, seat) => [
            <dt key={seat}>{t().seats[seat]}</dt>,
            <dd key={`${seat} cards`}>
              <Holding cards={hand.filter((card) => !played.includes(card))} />
            </dd>,
          ])}
          {standing?.trump && [
            <dt key="trump">{t().trump}</dt>,
            <dd key="suit">{suitName(standing.trump)}</dd>,
          ]}
        </dl>
        <button type="button" class="icon-button" aria-label={t().edit} onClick={onEdit}>
          <Icon name="edit" />
        </button>
      </div>
      {standing && <Story standing={standing} />}
      <div class="position-row position-turn">
        <h2 aria-live="polite">{standing && !fault && prompt(standing, isEnding(question))}</h2>
        <button
          type="button"
          class="button"
          data-repeats={!fault || undefined}
          disabled={!actions.length || (!!fault && fault.at === null)}
          onClick={() => onActions(actions.slice(0, kept))}
        >
          <Icon name="undo" />
          {actions.length - kept > 1 ? t().dropFrom(actions.length - kept) : t().undo}
        </button>
      </div>
      {fault && (
        <p class="position-trouble" role="alert">
          <Saying text={faultText(fault)} />{" "}
          <button type="button" class="link" onClick={onEdit}>
            {t().edit}
          </button>
        </p>
      )}
      {answer.error && <Awaited answer={answer} />}
      {mine && !asked && (
        <button type="button" class="button brass" onClick={() => ask(actions.join())}>
          <Icon name="hint" />
          {t().ask}
        </button>
      )}
      {asked && !isEnding(question) && <Ranking question={question} />}
      {standing &&
        !fault &&
        standing.to_act !== null &&
        (isEnding(question) ? (
          answer.value && <Solution question={question} standing={standing} onPlay={act} />
        ) : (
          <Keys standing={standing} onAct={act} />
        ))}
    </>
  );
}

function prompt({ phase, to_act }: Standing, open: boolean): string {
  if (to_act === null || phase === "over") return t().over;
  return (open ? t().toPlay : t().prompts[phase])[to_act] ?? "";
}

function Keys({ standing, onAct }: { standing: Standing; onAct: (action: string) => void }) {
  const { phase, possible } = standing;
  const label = prompt(standing, false);
  if (phase === "play")
    return <CardKeys label={label} open={(card) => possible.includes(card)} onTap={onAct} />;
  // Doubles come last from the server, and belong beside the pass.
  const words = possible.filter((action) => /^[a-z]/.test(action));
  return (
    <fieldset class="position-keys" aria-label={label}>
      {[...new Set([...words, ...possible])].map((action) => (
        <button key={action} type="button" data-action={action} onClick={() => onAct(action)}>
          <Action action={action} />
        </button>
      ))}
    </fieldset>
  );
}
