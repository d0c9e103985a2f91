import { Icon } from "../ui";
import { copyLink } from "./copy";
import { t } from "./words";

/** Hands a link to the phone's own apps, with `text` before it. Without them, it copies. */
export function ShareButton({ link, text, label }: { link: string; text: string; label: string }) {
  const canShare = "share" in navigator;
  const copy = () => copyLink(link);
  const share = () =>
    navigator
      .share({ text, url: link })
      .catch((error: Error) => error.name === "AbortError" || copy());
  return (
    <button type="button" class="button brass" onClick={canShare ? share : copy}>
      <Icon name={canShare ? "share" : "copy"} />
      {canShare ? label : t().copy}
    </button>
  );
}
