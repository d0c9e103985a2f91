import { useFetched } from "../shared/api/useFetched";
import type { GroupPage, State } from "../shared/generated/wire";
import { words } from "../shared/i18n";
import { Icon } from "../shared/ui";

const t = words({ join: "Join our call" }, { join: "ادخل مكالمتنا" });

/** A group's own voice or video call. It opens beside the game, and shows where it leads. */
export function CallLink({ link }: { link: string | null | undefined }) {
  return link ? (
    <a class="button call-link" href={link} target="_blank" rel="noopener noreferrer">
      <Icon name="call" />
      {t().join}
      <small dir="ltr">{new URL(link).hostname}</small>
    </a>
  ) : null;
}

/** That of the table's group, which the server gives only to its members. */
export function TableCallLink({ state: { home, you } }: { state: State }) {
  const ours = home?.startsWith("/groups/") && you !== null;
  return <CallLink link={useFetched<GroupPage>(ours ? `/app${home}` : null).value?.call_link} />;
}
