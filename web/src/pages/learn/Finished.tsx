import { Link } from "../../shared/ui/Link";
import { Saying } from "../../table/hint";
import type { Lesson } from "./course";
import { Frame, PlayButton, Seal, Tally } from "./parts";
import { nextLesson } from "./progress";
import { t } from "./words";

/** What to take from a lesson, and the way on: to the next one, and at last to a game. */
export function Finished({ course, lesson }: { course: Lesson[]; lesson: Lesson }) {
  const next = nextLesson(course, lesson);
  return (
    <Frame>
      <div class="learn-finished">
        <Seal />
        <h2>{next ? t().wellDone : t().allDone}</h2>
        <Tally course={course} />
        <section class="paper">
          <h3>
            <Saying text={lesson.title} />
          </h3>
          <p>
            <Saying text={lesson.remember} />
          </p>
        </section>
        {next ? (
          <Link class="button brass learn-main" href={`/learn/${next.name}`}>
            {t().nextLesson}
            <small>
              <Saying text={next.title} />
            </small>
          </Link>
        ) : (
          <PlayButton brass />
        )}
        <div class="learn-others">
          <Link class="button" href="/learn">
            {t().allLessons}
          </Link>
          {next && <PlayButton brass={false} />}
        </div>
      </div>
    </Frame>
  );
}
