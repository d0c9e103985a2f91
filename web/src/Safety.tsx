import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { words } from "./i18n";
import { Message } from "./ui/Message";

const t = words(
  {
    title: "Something went wrong",
    text: "Your game is safe on the server.",
    reload: "Reload the page",
  },
  { title: "حدث خطأ", text: "لعبتك محفوظة على الخادم.", reload: "حدّث الصفحة" },
);

/** A fault in drawing would otherwise leave a frozen table and no way on. */
export function Safety({ children }: { children: ComponentChildren }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (!fault) return <>{children}</>;
  return (
    <Message title={t().title} text={t().text}>
      <button type="button" class="button brass" onClick={() => location.reload()}>
        {t().reload}
      </button>
    </Message>
  );
}
