import { useState } from "preact/hooks";
import type { Method } from "../../shared/api/http";
import { isMe, me, requestAsMe } from "../../shared/api/identity";
import { MAX_TITLE } from "../../shared/generated/catalogue";
import type { GroupMember, GroupPage } from "../../shared/generated/wire";
import { nameOrGuest } from "../../shared/groups";
import { isolated } from "../../shared/i18n";
import { navigate } from "../../shared/router";
import { Icon, Sheet } from "../../shared/ui";
import { Confirm } from "../../shared/ui/Confirm";
import { FormSheet, NameInput } from "../../shared/ui/FormSheet";
import { CallsSwitch } from "./CallsSwitch";
import { t } from "./words";

type Props = { group: GroupPage; onChange: () => void; onClose: () => void };
type Question = { title: string; text: string; yes: string; act: () => Promise<unknown> };

export function Members({ group, onChange, onClose }: Props) {
  const [question, ask] = useState<Question | null>(null);
  const [editing, edit] = useState(false);
  const send = (method: Method, path: string, body?: object) =>
    requestAsMe(method, `/app/groups/${group.id}${path}`, body).finally(onChange);
  const about = (member: GroupMember, what: "remove" | "promote") => () =>
    ask({
      title: t()[`${what}Ask`](isolated(nameOrGuest(member.name))),
      text: t()[`${what}Text`],
      yes: t()[what],
      act: () =>
        what === "remove"
          ? send("DELETE", `/members/${member.id}`)
          : send("PUT", `/admins/${member.id}`),
    });
  const leave = () =>
    ask({
      title: t().leaveAsk,
      text: group.members.length > 1 ? t().leaveText : t().lastText,
      yes: t().leave,
      act: () =>
        requestAsMe("DELETE", `/app/groups/${group.id}/members/${me.value?.id}`).then(() =>
          navigate("/groups/all", { replace: true }),
        ),
    });
  const replace = () =>
    ask({
      title: t().newLink,
      text: t().newLinkText,
      yes: t().replace,
      act: () => send("POST", "/invitation"),
    });
  const refusals = { forbidden: t().adminsOnly, not_found: t().membersOnlyText };
  return (
    <Sheet title={t().settings} onClose={onClose} shape="tall">
      <div class="fields">
        <CallsSwitch group={group} onChange={onChange} />
        <div class="panel-buttons">
          {group.admin && (
            <>
              <button type="button" class="button" onClick={() => edit(true)}>
                {t().edit}
              </button>
              <button type="button" class="button" onClick={replace}>
                {t().newLink}
              </button>
            </>
          )}
          <button type="button" class="button" onClick={leave}>
            <Icon name="leave" />
            {t().leave}
          </button>
        </div>
        <ul class="item-list group-members">
          {group.members.map((member) => (
            <li key={member.id}>
              <span>
                <bdi>{isMe(member.id) ? t().you : nameOrGuest(member.name)}</bdi>{" "}
                {member.admin && <small>{t().admin}</small>}
              </span>
              {group.admin && !member.admin && (
                <button type="button" class="button" onClick={about(member, "promote")}>
                  {t().promote}
                </button>
              )}
              {group.admin && !isMe(member.id) && (
                <button
                  type="button"
                  class="icon-button"
                  aria-label={t().remove}
                  onClick={about(member, "remove")}
                >
                  <Icon name="trash" />
                </button>
              )}
            </li>
          ))}
        </ul>
      </div>
      {question && <Confirm {...question} refusals={refusals} onClose={() => ask(null)} />}
      {editing && (
        <Terms group={group} save={(terms) => send("PUT", "", terms)} onClose={() => edit(false)} />
      )}
    </Sheet>
  );
}

type TermsProps = {
  group: GroupPage;
  save: (terms: object) => Promise<unknown>;
  onClose: () => void;
};

function Terms({ group, save, onClose }: TermsProps) {
  const [name, setName] = useState(group.name);
  const [link, setLink] = useState(group.call_link ?? "");
  return (
    <FormSheet
      title={t().edit}
      submit={t().save}
      ready={!!name.trim()}
      act={() => save({ name, call_link: link })}
      refusals={{ forbidden: t().adminsOnly }}
      onClose={onClose}
    >
      <NameInput label={t().groupName} value={name} most={MAX_TITLE} onChange={setName} />
      <label>
        <span class="field-label">{t().callLink}</span>
        <span class="field-hint">{t().callLinkHint}</span>
        <input
          class="text-input"
          dir="ltr"
          inputMode="url"
          autocapitalize="off"
          maxLength={500}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
      </label>
    </FormSheet>
  );
}
