import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { keepMeFresh } from "../shared/api/identity";
import { copyFor, serverAnswers } from "../shared/api/reach";
import { words } from "../shared/i18n";
import { Stopped } from "../shared/player/Stopped";
import { path } from "../shared/router";
import { load, save, stopped } from "../shared/storage";
import { Loading, Message } from "../shared/ui/Message";
import { Unreachable } from "./Unreachable";

/** A file that is still missing after a reload will not be found by another. */
const PAUSE_MS = 30_000;

const t = words(
  {
    title: "Something went wrong",
    text: "Your game is safe.",
    reload: "Reload the page",
  },
  { title: "حدث خطأ", text: "لعبتك محفوظة.", reload: "حدّث الصفحة" },
);

/** Where each of the service worker's copies of the page is of use. */
const USABLE: Record<string, RegExp> = {
  pad: /^\/((pad|rules|offline)([/#]|$)|t\/local-)/,
  play: /^\/((pad|rules|offline|learn|puzzles)?([/#]|$)|t\/local-)/,
};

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
  if (copyFor.value && !USABLE[copyFor.value]?.test(address)) return <Refetch key="copy" forCopy />;
  return <>{children}</>;
}

/** The server has been upgraded and its files renamed, or it cannot be reached. */
function Refetch({ forCopy = false }) {
  const [why, setWhy] = useState<"unreachable" | "missing" | null>(null);
  useEffect(() => {
    void serverAnswers().then((answers) => {
      if (!answers) return setWhy("unreachable");
      if (forCopy && !copyFor.peek()) return;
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
