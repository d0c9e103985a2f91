import { digits } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { useTitle } from "../../shared/ui/useTitle";
import { Saying } from "../../table/hint";
import type { Lesson } from "./course";
import { Frame, PlayButton, Seal, Tally } from "./parts";
import { isBegun, isDone, nextLesson } from "./progress";
import { t } from "./words";

export function LessonList({ course }: { course: Lesson[] }) {
  useTitle(t().title);
  const next = course.find((lesson) => isBegun(lesson) && !isDone(lesson)) ?? nextLesson(course);
  const fresh = !course.some((lesson) => isDone(lesson) || isBegun(lesson));
  return (
    <Frame>
      <div class="learn-course">
        <header class="learn-welcome">
          <h2>{next ? t().welcome : t().allDone}</h2>
          {fresh ? <p>{t().how}</p> : <Tally course={course} />}
          {next ? (
            <Link class="button brass learn-main" href={`/learn/${next.name}`}>
              {fresh ? t().begin : t().carryOn}
              <small>
                <Saying text={next.title} />
              </small>
            </Link>
          ) : (
            <PlayButton brass />
          )}
        </header>
        <ol class="learn-list paper">
          {course.map((lesson, at) => (
            <li key={lesson.name}>
              <Link href={`/learn/${lesson.name}`}>
                <Seal number={isDone(lesson) ? undefined : digits(at + 1)} />
                <span>
                  <b>
                    <Saying text={lesson.title} />
                  </b>{" "}
                  {isDone(lesson) && <span class="visually-hidden">{t().done} </span>}
                  <small>
                    <Saying text={lesson.about} />
                  </small>
                </span>
                <Icon name="next" />
              </Link>
            </li>
          ))}
        </ol>
        <footer class="learn-others">
          <Link class="button" href="/puzzles">
            {t().puzzles}
          </Link>
          <Link class="button" href="/rules">
            {t().rules}
          </Link>
          <Link class="button" href="/position">
            {t().ask}
          </Link>
          {next && <PlayButton brass={false} />}
        </footer>
      </div>
    </Frame>
  );
}
