import { useState } from "preact/hooks";
import { options } from "../api/options";
import { addressOf, LinkCard } from "../share";
import { Icon, Sheet, Toggle } from "../ui";
import { Link } from "../ui/Link";
import { reviewLink } from "./links";
import type { Study } from "./study";
import { t } from "./words";

export function ShareSheet({ study, onClose }: { study: Study; onClose: () => void }) {
  const [here, setHere] = useState(false);
  const { game, link } = study;
  const server = options.value;
  const footer = (
    <>
      <a
        class="button"
        href={`/api/v1/games/${game}/record`}
        download={`tarneeb-${game.slice(0, 8)}.json`}
      >
        <Icon name="download" />
        {t().download}
      </a>
      <Link class="button" href={reviewLink("")}>
        <Icon name="upload" />
        {t().openRecord}
      </Link>
    </>
  );
  return (
    <Sheet title={t().share} onClose={onClose} footer={footer}>
      <div class="fields">
        <p>{t().shareWhy}</p>
        {server && (
          <LinkCard link={addressOf(server, here ? link : reviewLink(game))} options={server} />
        )}
        <Toggle label={t().shareHere} on={here} onChange={setHere} />
      </div>
    </Sheet>
  );
}
