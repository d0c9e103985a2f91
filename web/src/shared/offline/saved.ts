/**
 * The tables that are played in this browser, and the finished games that the server lacks. These
 * shapes are stored. IndexedDB holds them, since it lets two tabs take turns at one table.
 */

import { signal } from "@preact/signals";
import { clear, createStore, del, entries, get, update } from "idb-keyval";
import type { MyTable } from "../generated/wire";
import { stopped } from "../storage";

/** `log` holds changes as the server's log does, and `first` is the number of the first. */
export type SavedTable = {
  first: number;
  log: { at: number; events: { type: string }[] }[];
  /** Only for a game that is still to be finished. */
  resume: MyTable | null;
};
/** `refused` is set once the server has said that it will not take the game. */
export type SavedGame = { record: string; at: number; refused?: boolean };

type Shapes = { table: SavedTable; game: SavedGame };

let opened: ReturnType<typeof createStore> | undefined;
const store = () => (opened ??= createStore("tarneeb", "v1"));

/** Stands in where the browser blocks storage or has filled it. */
const memory = new Map<string, unknown>();
/** Whether closing this page would lose something. */
export const unsaved = signal(false);

export const isLocal = (table: string): boolean => table.startsWith("local-");

export async function read<K extends keyof Shapes>(kind: K, id: string) {
  const key = `${kind}.${id}`;
  return (memory.get(key) ?? (await get(key, store()).catch(() => null))) as Shapes[K] | undefined;
}

export async function all<K extends keyof Shapes>(kind: K): Promise<[string, Shapes[K]][]> {
  const stored = await entries<string>(store()).catch(() => []);
  return [...new Map([...stored, ...memory])]
    .filter(([key]) => key.startsWith(`${kind}.`))
    .map(([key, value]) => [key.slice(kind.length + 1), value]);
}

class Overtaken extends Error {}

/** False if what is stored fails `expected`, because another tab has been quicker. */
export async function write<K extends keyof Shapes>(
  kind: K,
  id: string,
  value: Shapes[K],
  expected: (stored: Shapes[K] | undefined) => boolean = () => true,
): Promise<boolean> {
  const key = `${kind}.${id}`;
  const replace = (stored?: Shapes[K]) => {
    if (stopped.peek() || !(memory.has(key) || expected(stored))) throw new Overtaken();
    return value;
  };
  try {
    await update(key, replace, store());
    memory.delete(key);
  } catch (error) {
    if (error instanceof Overtaken) return false;
    memory.set(key, value);
  }
  unsaved.value = memory.size > 0;
  return true;
}

export async function discard(kind: keyof Shapes, id: string): Promise<void> {
  memory.delete(`${kind}.${id}`);
  unsaved.value = memory.size > 0;
  await del(`${kind}.${id}`, store()).catch(() => {});
}

export const discardAll = (): Promise<void> => clear(store()).catch(() => {});

const changedAt = ({ log }: SavedTable) => log.at(-1)?.at ?? 0;

/** The latest comes first. */
export const savedTables = async () =>
  (await all("table")).sort(([, one], [, other]) => changedAt(other) - changedAt(one));

export const unfinished = async (): Promise<MyTable[]> =>
  (await savedTables()).flatMap(([, { resume }]) => resume ?? []);
