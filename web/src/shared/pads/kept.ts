/** What this browser keeps of each pad: the server's last word on it, and the edits not yet sent. */

import { signal } from "@preact/signals";
import { isMe } from "../api/identity";
import type { PadEdit, PadView } from "../generated/wire";
import { drop, fieldsOf, keysUnder, load, save } from "../storage";

export type Kept = { id: string; view: PadView | null; waiting: PadEdit[] };

const MOST_KEPT = 20;

const revision = signal(0);
const changed = () => void revision.value++;
addEventListener("storage", changed);

const viewKey = (pad: string) => `pad.${pad}.view`;
/** Each edit has a key of its own, so that two tabs never write the same one. */
const editKey = (pad: string, edit = "") => `pad.${pad}.edit.${edit}`;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

function queue(pad: string) {
  return keysUnder(editKey(pad))
    .map((key) => fieldsOf(load(key)) as { order: number; edit: PadEdit })
    .filter(({ order, edit }) => typeof order === "number" && typeof edit?.id === "string")
    .sort((one, other) => one.order - other.order);
}

/** A component that calls this follows every change, from any tab. */
export function kept(id: string): Kept {
  revision.value;
  const view = fieldsOf(load(viewKey(id)));
  const sound = Array.isArray(view.games) && Array.isArray(view.undoable);
  return {
    id,
    view: sound ? (view as unknown as PadView) : null,
    waiting: queue(id).map(({ edit }) => edit),
  };
}

/** Those with edits to send come first, then the latest. */
export function allKept(): Kept[] {
  revision.value;
  const ids = new Set(keysUnder("pad.").flatMap((key) => key.match(/[0-9a-f]{20}/) ?? []));
  const time = ({ view, waiting }: Kept) => (waiting.length ? Date.now() : (view?.changed ?? 0));
  return [...ids].map(kept).sort((one, other) => time(other) - time(one));
}

/** Edits that the browser would not store, and that closing this page would lose. */
const unstored = new Set<string>();
export const isStored = ({ waiting }: Kept) => !waiting.some(({ id }) => unstored.has(id));

export function enqueue(pad: string, edit: PadEdit): void {
  // A phone's clock can be set back.
  const order = Math.max(Date.now(), (queue(pad).at(-1)?.order ?? 0) + 1);
  if (!save(editKey(pad, edit.id), { order, edit })) unstored.add(edit.id);
  changed();
}

export function dequeue(pad: string, edits: PadEdit[]): void {
  for (const { id } of edits) drop(editKey(pad, id));
  changed();
}

export const versionOf = (pad: string): number => kept(pad).view?.version ?? 0;

/**
 * `asked` is the version that was kept when the server was asked. Answers can overtake each other,
 * but one that nothing overtook is believed even if it goes back, as after a restored backup.
 */
export function keepView(view: PadView, asked?: number): void {
  const known = kept(view.id).view;
  if (known && known.version !== asked && known.version >= view.version) return;
  for (const old of known ? [] : allKept().slice(MOST_KEPT)) {
    if (!old.waiting.length) forgetPad(old.id);
  }
  save(viewKey(view.id), view);
  changed();
}

export function forgetPad(pad: string): void {
  for (const key of keysUnder(`pad.${pad}.`)) drop(key);
  changed();
}

/** A pad that the server has not seen yet can only have been begun here. */
export const isMine = ({ view }: Kept): boolean => !view || isMe(view.keeper);
