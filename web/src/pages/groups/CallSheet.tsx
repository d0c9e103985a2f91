import { useEffect, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import { requestAsMe } from "../../shared/api/identity";
import type { Called, GroupPage } from "../../shared/generated/wire";
import { type ErrorCode, errorText, isolated } from "../../shared/i18n";
import { span } from "../../shared/i18n/dates";
import { canShare, copyLink, shareLink } from "../../shared/share/copy";
import { linkTo } from "../../shared/share/InviteSheet";
import { Icon, Sheet } from "../../shared/ui";
import { CallsSwitch } from "./CallsSwitch";
import { t } from "./words";

type Props = { group: GroupPage; onChange: () => void; onClose: () => void };

/** Opening it sends the call. */
export function CallSheet({ group, onChange, onClose }: Props) {
  const [called, setCalled] = useState<Called | ErrorCode | null>(null);
  useEffect(() => {
    requestAsMe<Called>("POST", `/app/groups/${group.id}/call`).then(setCalled, (error) =>
      setCalled(codeOf(error)),
    );
  }, []);
  const link = linkTo(`/groups/${group.id}`);
  const message = t().callMessage(isolated(group.name));
  const share = () => shareLink(link, message, () => copyLink(`${message}\n${link}`, t().copied));
  const footer = (
    <button type="button" class="button brass" onClick={share}>
      <Icon name={canShare() ? "share" : "copy"} />
      {canShare() ? t().sendToChat : t().copyMessage}
    </button>
  );
  return (
    <Sheet title={t().call} onClose={onClose} footer={footer}>
      <div class="fields">
        <p role="status">
          {!called
            ? t().calling
            : typeof called === "string"
              ? errorText(called)
              : called.wait
                ? t().tooSoon(span(called.wait))
                : t().called(called.members)}
        </p>
        <p class="group-message">
          {message} <bdi dir="ltr">{link}</bdi>
        </p>
        <CallsSwitch group={group} onChange={onChange} />
      </div>
    </Sheet>
  );
}
