import { useEffect, useState } from "preact/hooks";
import { words } from "../../shared/i18n";
import { read } from "../../shared/offline/saved";
import { storedBuild } from "../../shared/offline/store";
import { offlineWords } from "../../shared/offline/words";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { common } from "../../table/words";

const t = words(
  {
    gone: "This game is not in this browser. An offline game stays on the device where it was begun, until it is left.",
    no_download: "Your game is saved, but it needs the download, which is not in this browser now.",
  },
  {
    gone: "هذه اللعبة ليست في هذا المتصفح. اللعبة دون اتصال تبقى على الجهاز الذي بدأت عليه، إلى أن تغادرها.",
    no_download: "لعبتك محفوظة، لكنها تحتاج إلى التنزيل، وهو ليس في هذا المتصفح الآن.",
  },
);

/** Why this page cannot open a table of this browser's. */
export function NotHere({ id }: { id: string }) {
  const [why, setWhy] = useState<"gone" | "no_download" | null>(null);
  useEffect(() => {
    void Promise.all([read("table", id), storedBuild()]).then(([table, build]) => {
      // The download is of an older build, whose own page the service worker will give.
      if (table && build && navigator.serviceWorker.controller) location.reload();
      else setWhy(table ? "no_download" : "gone");
    });
  }, [id]);
  if (!why) return <Loading />;
  return (
    <Message title={offlineWords().title} text={t()[why]}>
      {why === "no_download" && (
        <Link class="button brass" href="/offline">
          {offlineWords().title}
        </Link>
      )}
      <Link class="button" href="/">
        {common().home}
      </Link>
    </Message>
  );
}
