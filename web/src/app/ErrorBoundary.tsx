import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { keepMeFresh } from "../shared/api/identity";
import { words } from "../shared/i18n";
import { Stopped } from "../shared/player/Stopped";
import { path } from "../shared/router";
import { load, save, stopped } from "../shared/storage";
import { Loading, Message } from "../shared/ui/Message";
import { serverAnswers, Unreachable } from "./Unreachable";

/** A file that is still missing after a reload will not be found by another. */
const PAUSE_MS = 30_000;

const t = words(
  {
    title: "Something went wrong",
    text: "Your game is safe on the server.",
    reload: "Reload the page",
  },
  { title: "حدث خطأ", text: "لعبتك محفوظة على الخادم.", reload: "حدّث الصفحة" },
);

/** The service worker marks its copy of the page, which only the score pad can make use of. */
const isCopy = "offline" in document.documentElement.dataset;

// Browsers word a failed `import()` each in their own way, but Vite reports them all here.
const unfetched = new Set<unknown>();
addEventListener("vite:preloadError", (event) => unfetched.add(event.payload));

/** A fault in drawing, or in fetching part of the page, would otherwise leave no way on. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [fault, forgive] = useErrorBoundary((error) => {
    if (!unfetched.has(error)) console.error(error);
  });
  const address = path.value;
  useEffect(() => (fault ? forgive : undefined), [fault, address]);
  useEffect(keepMeFresh, []);
  // In place of any page, so that its sockets close and its timers end.
  if (stopped.value) return <Stopped why={stopped.value} />;
  if (fault) return unfetched.has(fault) ? <Refetch /> : <Broken />;
  if (isCopy && !/^\/pad([/#]|$)/.test(address)) return <Refetch />;
  return <>{children}</>;
}

/** The server has been upgraded and its files renamed, or it cannot be reached. */
function Refetch() {
  const [why, setWhy] = useState<"unreachable" | "missing" | null>(null);
  useEffect(() => {
    void serverAnswers().then((answers) => {
      if (!answers) return setWhy("unreachable");
      const justTried = Math.abs(Date.now() - Number(load("refetched"))) < PAUSE_MS;
      if (justTried || !save("refetched", Date.now())) return setWhy("missing");
      location.reload();
    });
  }, []);
  if (!why) return <Loading />;
  return why === "missing" ? <Broken /> : <Unreachable />;
}

function Broken() {
  return (
    <Message title={t().title} text={t().text}>
      <button type="button" class="button brass" onClick={() => location.reload()}>
        {t().reload}
      </button>
    </Message>
  );
}
