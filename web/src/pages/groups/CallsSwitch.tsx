import { useEffect, useState } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import type { GroupPage } from "../../shared/generated/wire";
import { language } from "../../shared/i18n";
import { Toggle, toast } from "../../shared/ui";
import { useTask } from "../../shared/ui/useTask";
import { t } from "./words";

/** Missing on plain HTTP, and on an iPhone until the page is on its Home Screen. */
const pushManager = async () => (await navigator.serviceWorker?.getRegistration())?.pushManager;

async function subscribe(manager: PushManager, key: string): Promise<PushSubscription | null> {
  const wish = { userVisibleOnly: true, applicationServerKey: key };
  // One that was made for another database's key must go first.
  const afresh = async () => {
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(wish);
  };
  return manager
    .subscribe(wish)
    .catch((error) => (error.name === "InvalidStateError" ? afresh() : null));
}

export function CallsSwitch({ group, onChange }: { group: GroupPage; onChange: () => void }) {
  const [manager, setManager] = useState<PushManager | null | undefined>(null);
  const [, run] = useTask({ bad_link: t().unknownService });
  useEffect(() => void pushManager().then(setManager, () => setManager(undefined)), []);
  if (!manager) return manager === null ? null : <p class="field-hint">{t().noPush}</p>;
  const set = async (on: boolean) => {
    if (on) {
      const made = (await subscribe(manager, group.push_key))?.toJSON();
      if (!made) return toast(t().pushRefused);
      await requestAsMe("PUT", "/app/me/push", {
        endpoint: made.endpoint,
        ...made.keys,
        language: language.peek(),
      });
    }
    await requestAsMe("PUT", `/app/groups/${group.id}/calls`, { on });
  };
  const on = group.wants_calls && group.pushes_here;
  return (
    <Toggle
      label={t().tellMe}
      hint={t().tellMeHint}
      on={on}
      onChange={(on) => run(() => set(on).finally(onChange))}
    />
  );
}
