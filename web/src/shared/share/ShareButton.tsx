import { Icon } from "../ui";
import { canShare, copyLink, shareLink } from "./copy";
import { t } from "./words";

/** Hands a link to the phone's own apps, with `text` before it. Without them, it copies. */
export function ShareButton({ link, text, label }: { link: string; text: string; label: string }) {
  const share = () => shareLink(link, text, () => copyLink(link));
  return (
    <button type="button" class="button brass" onClick={share}>
      <Icon name={canShare() ? "share" : "copy"} />
      {canShare() ? label : t().copy}
    </button>
  );
}
