/** Opening a transfer link: what it would do here, and doing it. */

import { request } from "../api/http";
import { adopt, type Identity, recognise } from "../api/identity";
import { allKept, isMine } from "../pad/kept";

export type Joining = {
  name: string;
  games: number;
  pads: string[];
  seats: number;
  seats_lost: number;
  other_devices: number;
};

/** `name` is the link's maker's. `joining` is what this browser would bring, if anything. */
export type Preview = { name: string; already: boolean; joining: Joining | null };

const NOBODY: Joining = { name: "", games: 0, pads: [], seats: 0, seats_lost: 0, other_devices: 0 };

const post = async <T>(url: string, key: string) =>
  request<T>("POST", url, { key }, (await recognise())?.token);

export async function preview(key: string): Promise<Preview> {
  const offered = await post<Preview>("/app/transfer/preview", key);
  const known = offered.joining ?? NOBODY;
  const unsent = allKept().filter((pad) => pad.waiting.length && isMine(pad));
  const pads = [...new Set([...known.pads, ...unsent.map(({ id }) => id)])];
  const named = known.name && known.name !== offered.name;
  const anything = named || known.games || pads.length || known.seats || known.other_devices;
  return { ...offered, joining: anything ? { ...known, pads } : null };
}

export async function take(key: string): Promise<void> {
  adopt(await post<Identity>("/app/transfer", key));
}
