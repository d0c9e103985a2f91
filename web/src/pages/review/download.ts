/** The games inside a player's download of their data. */

import { fieldsOf } from "../../shared/storage";

export type SavedGame = { at: number; players: string[]; hands: number; record: object };

/** A long past with its reviews is far larger than any one record. */
export const MOST_BYTES = 100_000_000;

function textOf(file: Blob): Promise<string> {
  // Unlike `file.text()`, this follows a byte-order mark.
  const reader = new FileReader();
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });
}

const listOf = (raw: unknown): unknown[] => (Array.isArray(raw) ? raw : []);

/** Newest first, and only those with a finished hand. Null if the file is no such download. */
export async function gamesIn(file: Blob): Promise<SavedGame[] | null> {
  const data = await textOf(file)
    .then(JSON.parse)
    .then(fieldsOf, () => null);
  if (data?.format !== "tarneeb-player") return null;
  return listOf(data.games)
    .map(fieldsOf)
    .map(({ time, record }) => ({
      at: Date.parse(String(time)) / 1000 || 0,
      players: listOf(fieldsOf(record).players).map(String),
      hands: listOf(fieldsOf(record).hands).length,
      record: fieldsOf(record),
    }))
    .filter(({ hands }) => hands > 0)
    .sort((one, other) => other.at - one.at);
}
