import type { ComponentChildren } from "preact";
import { start } from "../../shared/setup/start";
import { TabPage } from "../../shared/tabs/TabPage";
import { Icon } from "../../shared/ui";
import { useTask } from "../../shared/ui/useTask";
import type { Lesson } from "./course";
import { isDone } from "./progress";
import { t } from "./words";

export function Frame({ children }: { children: ComponentChildren }) {
  return (
    <TabPage tab="learn" class="learn-page" title={t().title}>
      <main class="felt">{children}</main>
    </TabPage>
  );
}

/** A star around a lesson's number or, with none, a tick. */
export function Seal({ number }: { number?: string }) {
  return (
    <span class="learn-seal" data-done={!number} aria-hidden="true">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <use href="#star" />
      </svg>
      {number ?? <Icon name="check" />}
    </span>
  );
}

export function Tally({ course }: { course: Lesson[] }) {
  return (
    <p class="learn-tally">
      <span aria-hidden="true">
        {course.map((lesson) => (
          <i key={lesson.name} data-done={isDone(lesson)} />
        ))}
      </span>
      {t().tally(course.filter(isDone).length, course.length)}
    </p>
  );
}

export function PlayButton({ brass }: { brass: boolean }) {
  const [busy, run] = useTask();
  return (
    <button
      type="button"
      class={brass ? "button brass learn-main" : "button"}
      aria-busy={busy}
      onClick={() => run(() => start("bots"))}
    >
      {t().play}
      {brass && <small>{t().playNote}</small>}
    </button>
  );
}
