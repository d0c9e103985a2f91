/** All that is kept of me, on the server and in this browser: saving it, and erasing it. */

import { codeOf, type Method, request } from "../../shared/api/http";
import { recognise } from "../../shared/api/identity";
import { all, discardAll } from "../../shared/offline/saved";
import { keysUnder, load, wipe } from "../../shared/storage";
import { saveFile } from "../../shared/ui/saveFile";

/** A long past takes the server a while. */
const PATIENCE_MS = 300_000;

/** Null if the server has nothing: no guest was made, or they have been erased already. */
async function ask(method: Method, url: string): Promise<object | null> {
  const me = await recognise();
  try {
    return me && (await request<object | null>(method, url, undefined, me.token, PATIENCE_MS));
  } catch (error) {
    if (codeOf(error) === "unauthorized") return null;
    throw error;
  }
}

export async function download(): Promise<void> {
  const onServer = (await ask("GET", "/app/me/data")) ?? { format: "tarneeb-player", version: 1 };
  // The token stays out: whoever was sent the file could play as me.
  const here = keysUnder("").filter((key) => key !== "me");
  const browser = Object.fromEntries(here.sort().map((key) => [key, load(key)]));
  const [tables, games] = (await Promise.all([all("table"), all("game")])).map((saved) =>
    Object.fromEntries<unknown>(saved),
  );
  const text = JSON.stringify({ ...onServer, browser, offline: { tables, games } });
  saveFile("tarneeb-my-data.json", new Blob([text], { type: "application/json" }));
}

export async function erase(): Promise<void> {
  await ask("POST", "/app/me/erase");
  wipe();
  await discardAll();
}
