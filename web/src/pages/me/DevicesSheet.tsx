import { useEffect, useState } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import type { Fetched } from "../../shared/api/useFetched";
import type { Device, Keys } from "../../shared/generated/wire";
import { day } from "../../shared/i18n/dates";
import { discardAll } from "../../shared/offline/saved";
import { sendWhatWaits } from "../../shared/offline/sending";
import { TransferButton } from "../../shared/player";
import { wipe } from "../../shared/storage";
import { Trouble } from "../../shared/tabs/panels";
import { Icon, Sheet } from "../../shared/ui";
import { Confirm } from "../../shared/ui/Confirm";
import { isKept } from "./keys";
import { t } from "./keyWords";

export function DevicesSheet({ keys, onClose }: { keys: Fetched<Keys>; onClose: () => void }) {
  const [leaving, setLeaving] = useState<Device | null>(null);
  useEffect(keys.again, []);
  const devices = keys.value?.devices ?? [];
  // With no way back in, signing out the only device would lose every game.
  const mayLeave = isKept(keys.value) || devices.length > 1;
  const signOut = async (device: Device) => {
    if (device.this) await sendWhatWaits();
    await requestAsMe("DELETE", `/app/me/devices/${device.id}`);
    if (device.this) {
      wipe("signedOut");
      await discardAll();
    } else keys.again();
  };
  return (
    <Sheet title={t().devices} onClose={onClose}>
      <div class="fields">
        <Trouble of={keys} />
        <ul class="item-list">
          {devices.map((device) => (
            <li key={device.id}>
              <Icon name="device" />
              <span>
                <bdi>{device.label || t().unknownDevice}</bdi>{" "}
                <small>
                  {device.this ? t().thisDevice : device.seen && t().seen(day(device.seen))}
                </small>
              </span>
              {mayLeave && (
                <button type="button" class="button" onClick={() => setLeaving(device)}>
                  {t().signOut}
                </button>
              )}
            </li>
          ))}
        </ul>
        <TransferButton />
      </div>
      {leaving && (
        <Confirm
          title={leaving.this ? t().signOutHere : t().signOutThere}
          text={leaving.this ? t().signOutHereNote : t().signOutThereNote}
          yes={t().signOut}
          act={() => signOut(leaving)}
          onClose={() => setLeaving(null)}
        />
      )}
    </Sheet>
  );
}
