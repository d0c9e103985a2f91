import { useEffect, useState } from "preact/hooks";
import { copyFor, serverAnswers } from "../shared/api/reach";
import { words } from "../shared/i18n";
import { offlineWords } from "../shared/offline/words";
import { LanguageSwitch } from "../shared/ui/LanguageSwitch";
import { Message } from "../shared/ui/Message";
import { useTitle } from "../shared/ui/useTitle";
import { common } from "../table/words";

const RETRY_MS = 3000;

const t = words(
  {
    offline: "You are offline",
    down: "Can’t reach the server",
    text: "This page needs the server, where your games are safe. It will carry on by itself once it gets through.",
    pad: "Open the score pad",
  },
  {
    offline: "لا يوجد اتصال",
    down: "تعذّر الوصول إلى الخادم",
    text: "هذه الصفحة تحتاج إلى الخادم، وألعابك محفوظة عليه. ستتابع وحدها حين يعود الاتصال.",
    pad: "افتح دفتر النقاط",
  },
);

/** Says that there is no connection, and reloads the page when there is. */
export function Unreachable() {
  const [online, setOnline] = useState(navigator.onLine);
  const title = online ? t().down : t().offline;
  useTitle(title);
  useEffect(() => {
    const life = new AbortController();
    const look = async () => {
      setOnline(navigator.onLine);
      if (navigator.onLine && (await serverAnswers()) && !life.signal.aborted) location.reload();
    };
    const timer = setInterval(look, RETRY_MS);
    for (const change of ["online", "offline"]) addEventListener(change, look, life);
    return () => {
      life.abort();
      clearInterval(timer);
    };
  }, []);
  // Without the worker, leaving this page would only lead to the browser's own error.
  const kept = !!navigator.serviceWorker?.controller;
  return (
    <Message title={title} text={t().text}>
      {kept && (
        <button type="button" class="button brass" onClick={() => location.reload()}>
          {common().retry}
        </button>
      )}
      {kept && (
        <a class="button" href={copyFor.value === "play" ? "/" : "/offline"}>
          {offlineWords().title}
        </a>
      )}
      {kept && (
        <a class="button" href="/pad">
          {t().pad}
        </a>
      )}
      <LanguageSwitch />
    </Message>
  );
}
