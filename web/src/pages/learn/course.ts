/** The lessons as the server tells them. `coach/lessons` says what each field means. */

import { useEffect, useState } from "preact/hooks";
import { codeOf, request } from "../../shared/api/http";
import { requestAsMe } from "../../shared/api/identity";
import type { LessonWords, Step, Text } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";
import { askEngine, openHere, serverOr } from "../../shared/offline/local";

export type Lesson = LessonWords;

export const isMove = (step: Step) => step.right.length > 0 && !step.choices.length;

export function whyNot({ wrong, say }: Step, answer: string): Text {
  const key = Object.keys(wrong).find((answers) => answers.split(" ").includes(answer));
  return wrong[key ?? "other"] ?? say;
}

let fetched: Lesson[] | null = null;

export function useCourse() {
  const [course, setCourse] = useState(fetched);
  const [error, setError] = useState<ErrorCode | null>(null);
  useEffect(() => {
    if (course || error) return;
    serverOr(
      () => request<Lesson[]>("GET", "/app/lessons"),
      () => askEngine<Lesson[]>({ type: "course" }),
    ).then(
      (lessons) => {
        fetched = lessons;
        setCourse(lessons);
      },
      (failure) => setError(codeOf(failure)),
    );
  }, [course, error]);
  return { course, error, retry: () => setError(null) };
}

export const openPosition = ({ name }: Lesson, position: number): Promise<string> =>
  serverOr(
    async () => (await requestAsMe<{ id: string }>("POST", `/app/lessons/${name}/${position}`)).id,
    () => openHere({ type: "open_lesson", name, position }),
  );
