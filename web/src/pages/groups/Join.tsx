import { useEffect, useState } from "preact/hooks";
import { codeOf, request } from "../../shared/api/http";
import { recognise, requestAsMe } from "../../shared/api/identity";
import type { Invited } from "../../shared/generated/wire";
import { type ErrorCode, errorText, isolated } from "../../shared/i18n";
import { useNamed } from "../../shared/player/useNamed";
import { navigate } from "../../shared/router";
import { LanguageSwitch } from "../../shared/ui/LanguageSwitch";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { useTask } from "../../shared/ui/useTask";
import { common } from "../../table/words";
import { t } from "./words";

const enter = ({ id }: { id: string | null }) => id && navigate(`/groups/${id}`, { replace: true });

export function Join({ invitation }: { invitation: string }) {
  const [found, setFound] = useState<Invited | ErrorCode | null>(null);
  const [busy, run] = useTask({ forbidden: t().removed, not_found: t().lapsed });
  const [named, nameSheet] = useNamed();
  useEffect(() => {
    if (found) return;
    recognise()
      .then((known) => request<Invited>("POST", "/app/invitation", { invitation }, known?.token))
      .then(
        (invited) => (invited.id ? enter(invited) : setFound(invited)),
        (error) => setFound(codeOf(error)),
      );
  }, [found]);
  if (!found) return <Loading />;
  if (typeof found === "string") {
    const gone = found === "not_found" || found === "malformed";
    return (
      <Message title={t().cannotJoin} text={gone ? t().lapsed : errorText(found)}>
        {!gone && (
          <button type="button" class="button" onClick={() => setFound(null)}>
            {common().retry}
          </button>
        )}
        <Link class="button brass" href="/groups">
          {t().title}
        </Link>
      </Message>
    );
  }
  const join = () =>
    requestAsMe<{ id: string }>("POST", "/app/invitation/accept", { invitation }).then(enter);
  return (
    <Message title={isolated(found.name)} text={t().invited}>
      <button
        type="button"
        class="button brass"
        aria-busy={busy}
        onClick={() => named(() => run(join))}
      >
        {t().join}
      </button>
      <Link class="button" href="/">
        {t().notNow}
      </Link>
      <LanguageSwitch />
      {nameSheet}
    </Message>
  );
}
