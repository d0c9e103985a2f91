import { signal } from "@preact/signals";
import type { AboutMe, MyTable, State } from "../generated/wire";
import { codeOf, request } from "./http";
import { forget, me, recognise, requestAsMe, setMe } from "./identity";

type NewTable = { rules: State["rules"]; seats: string[]; pace: State["pace"]; clock: null };

/** The table made by "Play now", which starts without showing its waiting room. */
export const startsAtOnce = signal<string | null>(null);

export async function openTable(table: NewTable): Promise<string> {
  return (await requestAsMe<{ id: string }>("POST", "/api/v1/tables", table)).id;
}

export async function codeFor(table: string): Promise<string> {
  return (await requestAsMe<{ code: string }>("POST", `/app/tables/${table}/code`)).code;
}

/** The server finds the code in the text. */
export async function tableWith(text: string): Promise<string> {
  const query = new URLSearchParams({ text: text.slice(-500) });
  return (await request<{ id: string }>("GET", `/app/codes?${query}`)).id;
}

/** My unfinished tables, newest first. Someone who only looks is not made a guest. */
export async function myTables(): Promise<MyTable[]> {
  const known = await recognise();
  if (!known) return [];
  try {
    const { name, tables } = await request<AboutMe>("GET", "/app/me", undefined, known.token);
    // The name may have been changed on another device.
    if (me.peek() === known && name !== known.name) setMe({ ...known, name });
    return tables;
  } catch (error) {
    if (codeOf(error) !== "unauthorized") throw error;
    forget(known.token);
    return (await recognise())?.token === known.token ? [] : myTables();
  }
}
