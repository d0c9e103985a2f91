import { useEffect, useState } from "preact/hooks";
import { codeFor } from "../api/tables";
import { addressOf, copyLink, LinkCard, Qr, ReachWarning } from "../share";
import { Icon, Sheet } from "../ui";
import "./Invite.css";
import type { Room } from "./room";
import { t } from "./words";

export function Invite({ room, urgent }: { room: Room; urgent: boolean }) {
  const { connection, state, options } = room;
  const [code, setCode] = useState("");
  const [enlarged, setEnlarged] = useState(false);
  const mayAsk = state.you !== null && connection.online.value;
  useEffect(() => {
    // The link is enough by itself, and the next connection asks again.
    if (mayAsk) codeFor(connection.tableId).then(setCode, () => {});
  }, [connection, mayAsk]);

  const link = addressOf(options, `/t/${connection.tableId}`);
  const canShare = "share" in navigator;
  const copy = async () => (await copyLink(link)) || setEnlarged(true);
  const share = () =>
    navigator
      .share({ text: t().invitation, url: link })
      .catch((error: Error) => error.name === "AbortError" || copy());
  const spoken = (
    <b class="invite-code" dir="ltr">
      {code}
    </b>
  );
  return (
    <div class="invite">
      <button type="button" class="invite-link" title={t().copyLink} onClick={copy}>
        <span>
          {code && (
            <span>
              {t().code} {spoken}
            </span>
          )}
          <small dir="ltr">{link.replace(/^https?:\/\//, "")}</small>
        </span>
        <Icon name="copy" />
      </button>
      <button
        type="button"
        class={urgent ? "button brass" : "button"}
        onClick={canShare ? share : copy}
      >
        <Icon name="share" />
        {canShare ? t().share : t().copyInvite}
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
