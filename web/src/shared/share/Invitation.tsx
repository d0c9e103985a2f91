import { useState } from "preact/hooks";
import type { Options } from "../generated/wire";
import { Icon, Sheet } from "../ui";
import { addressOf } from "./address";
import { canShare, copyLink, shareLink } from "./copy";
import "./Invitation.css";
import { LinkCard, ReachWarning } from "./LinkCard";
import { Qr } from "./Qr";
import { t } from "./words";

/** `urgent`: sending it is the one thing to do on this screen. */
type Props = { path: string; code: string; options: Options; urgent: boolean };

/** A link to bring friends: to send, to copy, to scan, or to read aloud as a code. */
export function Invitation({ path, code, options, urgent }: Props) {
  const [enlarged, setEnlarged] = useState(false);
  const link = addressOf(options, path);
  const copy = async () => (await copyLink(link)) || setEnlarged(true);
  const spoken = (
    <b class="invite-code" dir="ltr">
      {code}
    </b>
  );
  return (
    <div class="invite">
      <button type="button" class="invite-link" title={t().copy} onClick={copy}>
        <span>
          {code && (
            <span>
              <span class="invite-label">{t().code}</span> {spoken}
            </span>
          )}
          <small dir="ltr">{link.replace(/^https?:\/\//, "")}</small>
        </span>
        <Icon name="copy" />
      </button>
      <button
        type="button"
        class={urgent ? "button brass" : "button"}
        onClick={() => shareLink(link, t().invitation, copy)}
      >
        <Icon name="share" />
        {canShare() ? t().share : t().copyInvite}
      </button>
      <button
        type="button"
        class="invite-qr"
        aria-label={t().showQr}
        onClick={() => setEnlarged(true)}
      >
        <Qr text={link} />
      </button>
      <ReachWarning link={link} options={options} />
      {enlarged && (
        <Sheet title={t().invite} onClose={() => setEnlarged(false)}>
          <LinkCard link={link} options={options} />
          {code && (
            <p class="invite-spoken">
              {t().codeHint} {spoken}
            </p>
          )}
        </Sheet>
      )}
    </div>
  );
}
