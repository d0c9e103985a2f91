/** Opening a transfer link: what it would do here, and doing it. */

import { request } from "../../shared/api/http";
import { adopt, recognise } from "../../shared/api/identity";
import type { Identity, Joining, TransferPreview } from "../../shared/generated/wire";
import { allKept, isMine } from "../../shared/pads/kept";

const NOBODY: Joining = {
  name: "",
  games: 0,
  pads: [],
  seats: 0,
  seats_lost: 0,
  other_devices: 0,
  keys: 0,
  puzzles: 0,
  groups: 0,
  tournaments: 0,
};

const post = async <T>(url: string, key: string) =>
  request<T>("POST", url, { key }, (await recognise())?.token);

export async function preview(key: string): Promise<TransferPreview> {
  const offered = await post<TransferPreview>("/app/transfer/preview", key);
  const known = offered.joining ?? NOBODY;
  const unsent = allKept().filter((pad) => pad.waiting.length && isMine(pad));
  const pads = [...new Set([...known.pads, ...unsent.map(({ id }) => id)])];
  const named = known.name && known.name !== offered.name;
  const { games, seats, other_devices, keys, puzzles, groups, tournaments } = known;
  const anything =
    named ||
    games ||
    pads.length ||
    seats ||
    other_devices ||
    keys ||
    puzzles ||
    groups ||
    tournaments;
  return { ...offered, joining: anything ? { ...known, pads } : null };
}

export async function take(key: string): Promise<void> {
  adopt(await post<Identity>("/app/transfer", key));
}
