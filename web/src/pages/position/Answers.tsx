/** What the coach ranks, and what an ending comes to. */

import { requestAsMe } from "../../shared/api/identity";
import type { Ranked, Standing } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { percent, signed } from "../../shared/i18n/figures";
import { notePractice } from "../../shared/reviewLinks";
import { navigate } from "../../shared/router";
import { useTask } from "../../shared/ui/useTask";
import { whyNotFirst } from "../../table/hint/figures";
import { Saying } from "../../table/hint/Saying";
import { t as coach } from "../../table/hint/words";
import { Action, Awaited } from "./parts";
import { addressOfQuestion, type Ending, type Known } from "./question";
import { useAnswer } from "./useAnswer";
import { t } from "./words";

export function Ranking({ question }: { question: Known }) {
  const answer = useAnswer<Ranked[]>("ranking", question);
  const [busy, run] = useTask();
  if (!answer.value) return <Awaited answer={answer}>{t().thinking}</Awaited>;
  const playOut = async () => {
    const { id } = await requestAsMe<{ id: string }>("POST", "/app/positions/practice", question);
    notePractice(id, addressOfQuestion(question));
    navigate(`/t/${id}`);
  };
  return (
    <>
      <ol class="position-ranking" aria-label={t().ranking}>
        {answer.value.map(({ action, grade, points, win_chance, reason }, at) => (
          <li key={action} data-grade={at ? grade : "best"}>
            <span class="position-chip">
              <Action action={action} />
            </span>
            <p>
              <b>{coach().grades[at ? grade : "best"]}</b>
              <span>
                {t().win} <bdi dir="ltr">{percent(win_chance, 1)}</bdi>
              </span>
              <span>
                {t().points} <bdi dir="ltr">{signed(points)}</bdi>
              </span>
            </p>
            <p>
              <Saying text={reason} />
            </p>
          </li>
        ))}
      </ol>
      <p class="field-hint">
        {whyNotFirst(answer.value)} {t().method}
      </p>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(playOut)}>
        {t().playOut}
      </button>
    </>
  );
}

type SolutionProps = { question: Ending; standing: Standing; onPlay: (card: string) => void };

/** Each card with its team's tricks in the whole ending. A tap plays it. */
export function Solution({ question, standing, onPlay }: SolutionProps) {
  const answer = useAnswer<Record<string, number>>("solution", question);
  if (!answer.value) return <Awaited answer={answer}>{t().thinking}</Awaited>;
  const team = (standing.to_act ?? 0) % 2;
  const taken = standing.winners.filter((seat) => seat % 2 === team).length;
  const [all, most] = [question.hands[0]?.length ?? 0, Math.max(...Object.values(answer.value))];
  return (
    <>
      <p role="status">{t().exactly(team === 0, taken + most, all)}</p>
      <div class="position-keys position-solution">
        {Object.entries(answer.value).map(([card, tricks]) => (
          <button
            key={card}
            type="button"
            data-card={card}
            data-best={tricks === most}
            onClick={() => onPlay(card)}
          >
            <Action action={card} />
            <small>{t().tricksOf(digits(taken + tricks), digits(all))}</small>
          </button>
        ))}
      </div>
      <p class="field-hint">{t().exactMethod}</p>
    </>
  );
}
