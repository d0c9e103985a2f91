import { language } from "../../shared/i18n";
import { navigate, path } from "../../shared/router";
import { Loading } from "../../shared/ui/Message";
import { NotFound } from "../../shared/ui/NotFound";
import { useTitle } from "../../shared/ui/useTitle";
import { type Lesson, useCourse } from "./course";
import { Failed } from "./Failed";
import { Finished } from "./Finished";
import { LessonList } from "./LessonList";
import { LessonTable } from "./LessonTable";
import "./learn.css";
import { isDone, noteDone } from "./progress";

export default function Learn({ id }: { id: string }) {
  const { course, error, retry } = useCourse();
  if (error) return <Failed error={error} onRetry={retry} />;
  if (!course) return <Loading />;
  if (!id) return <LessonList course={course} />;
  const lesson = course.find(({ name }) => name === id);
  return lesson ? <LessonPage course={course} lesson={lesson} /> : <NotFound what="page" />;
}

function LessonPage({ course, lesson }: { course: Lesson[]; lesson: Lesson }) {
  useTitle(lesson.title[language.value]);
  const finish = () => {
    noteDone(lesson);
    navigate(`/learn/${lesson.name}#done`, { replace: true });
  };
  return path.value.endsWith("#done") && isDone(lesson) ? (
    <Finished course={course} lesson={lesson} />
  ) : (
    <LessonTable lesson={lesson} onFinished={finish} />
  );
}
