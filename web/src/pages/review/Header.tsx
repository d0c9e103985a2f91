import { useState } from "preact/hooks";
import type { Replay } from "../../shared/generated/wire";
import { visited } from "../../shared/router";
import { Icon } from "../../shared/ui";
import { LanguageSwitch } from "../../shared/ui/LanguageSwitch";
import { Link } from "../../shared/ui/Link";
import { common } from "../../table/words";
import { HandsSheet } from "./HandsSheet";
import { ShareSheet } from "./ShareSheet";
import type { Study } from "./study";
import { handName, story } from "./telling";
import { t } from "./words";

export function Header({ study, onAnother }: { study: Study; onAnother?: () => void }) {
  const [sheet, setSheet] = useState<"hands" | "share" | null>(null);
  const close = () => setSheet(null);
  const { replay, hand, place } = study;
  const [back, href] = wayBack(replay);
  return (
    <header class="review-bar">
      <Link class="icon-button" label={back} href={href}>
        <Icon name="previous" />
      </Link>
      <h1>{t().title}</h1>
      <button
        type="button"
        class="review-which"
        aria-haspopup="dialog"
        onClick={() => setSheet("hands")}
      >
        <b>{handName(hand)}</b>
        <span>{story(study, place.seat)}</span>
        <Icon name="next" />
      </button>
      {hand.proof === "verified" && (
        <p class="review-proof" title={t().provedWhy}>
          <Icon name="shield" />
          {t().proved}
        </p>
      )}
      <LanguageSwitch />
      <button
        type="button"
        class="icon-button"
        aria-label={onAnother ? t().another : t().share}
        title={onAnother ? t().another : t().share}
        onClick={onAnother ?? (() => setSheet("share"))}
      >
        <Icon name={onAnother ? "upload" : "share"} />
      </button>
      {sheet === "hands" && <HandsSheet study={study} onClose={close} />}
      {sheet === "share" && <ShareSheet study={study} onClose={close} />}
    </header>
  );
}

/** To the game's table or to My games, whichever I came from. A stranger has neither. */
function wayBack({ table, you }: Replay): [label: string, href: string] {
  const seat = table && `/t/${table}`;
  const from = visited
    .filter((at) => at.startsWith("/games") || (seat && at.startsWith(seat)))
    .at(-1);
  if (from?.startsWith("/games")) return [t().toGames, from];
  if (seat) return [t().toTable, seat];
  return typeof you === "number" ? [t().toGames, "/games"] : [common().home, "/"];
}
