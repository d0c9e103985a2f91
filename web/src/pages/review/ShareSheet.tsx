import { useState } from "preact/hooks";
import { options } from "../../shared/api/options";
import { addressOf, LinkCard } from "../../shared/share";
import { ShareButton } from "../../shared/share/ShareButton";
import { Icon, Sheet, Toggle } from "../../shared/ui";
import { linkTo } from "./place";
import type { Study } from "./study";
import { t } from "./words";

export function ShareSheet({ study, onClose }: { study: Study; onClose: () => void }) {
  const [here, setHere] = useState(false);
  const { game, replay, place } = study;
  const server = options.value;
  const link =
    server && addressOf(server, linkTo(game, replay, here ? place : { ...place, step: 0 }));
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
      {link && <ShareButton link={link} text={t().look} label={t().send} />}
    </>
  );
  return (
    <Sheet title={t().share} onClose={onClose} footer={footer}>
      <div class="fields">
        <p>{t().shareWhy}</p>
        {link && <LinkCard link={link} options={server} />}
        <Toggle label={t().shareHere} on={here} onChange={setHere} />
      </div>
    </Sheet>
  );
}
