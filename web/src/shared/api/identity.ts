import type { Identity } from "../generated/wire";
import { fieldsOf, stopped, stored } from "../storage";
import { codeOf, type Method, Refusal, request } from "./http";

export const [me, setMe] = stored("me", (raw): Identity | null => {
  const { id, token, name, former } = fieldsOf(raw);
  // Anything but printable ASCII could not even be sent in a header.
  if (typeof id !== "string" || typeof token !== "string" || !/^[!-~]{1,200}$/.test(token)) {
    return null;
  }
  const known = { id, token, name: typeof name === "string" ? name : "" };
  return Array.isArray(former) ? { ...known, former: former.map(String) } : known;
});

export const isMe = (id: string): boolean =>
  id === me.value?.id || !!me.value?.former?.includes(id);

/** Tokens that the server has accepted from this page. One of them fails only if it is erased. */
const accepted = new Set<string>();

export const noteAccepted = (token: string): void => void accepted.add(token);

/** Takes the server's word for who this browser is. */
export function adopt({ id, token, name, former }: Identity): void {
  noteAccepted(token);
  const known = { id, token, name, ...(former?.length && { former }) };
  if (JSON.stringify(known) !== JSON.stringify(me.peek())) setMe(known);
}

/** Callers that overlap share one answer, so that one browser never becomes two guests. */
function shared<T>(work: () => Promise<T>): () => Promise<T> {
  let running: Promise<T> | null = null;
  return () => {
    running ??= work().finally(() => {
      running = null;
    });
    return running;
  };
}

/** Who this browser already is, if anyone. The server's cookie outlives purged storage. */
export const recognise = shared(async () => {
  if (!me.peek()) {
    const restored = await request<Identity | null>("POST", "/app/restore");
    if (restored) adopt(restored);
  }
  return me.peek();
});

/** Who this browser is, made a new guest if need be. A page that has been a player makes none. */
export const identify = shared(async (): Promise<Identity> => {
  const known = await recognise();
  if (!known && accepted.size) stop();
  if (stopped.peek()) throw new Refusal("unauthorized");
  if (known) return known;
  const { id, token } = await request<Identity>("POST", "/api/v1/players", { name: "" });
  const guest = { id, token, name: "" };
  adopt(guest);
  return guest;
});

function stop(): void {
  stopped.value = stopped.peek() ?? "unknown";
}

/** Gives up a token that the server does not know, unless another has already replaced it. */
export function forget(token: string): void {
  if (me.peek()?.token !== token) return;
  if (accepted.has(token)) stop();
  else setMe(null);
}

/** Asks who I am by now: I may have been renamed, merged or erased on another device. */
export async function refreshMe(): Promise<void> {
  const known = me.peek();
  if (!known || stopped.peek()) return;
  const now = await request<Identity | null>("GET", "/app/identity", undefined, known.token).catch(
    () => undefined,
  );
  if (now === null) forget(known.token);
  else if (now && me.peek() === known) adopt(now);
}

/** Asks now and whenever the page comes back into sight, until the result is called. */
export function keepMeFresh(): () => void {
  const ask = () => document.hidden || void refreshMe();
  void refreshMe();
  document.addEventListener("visibilitychange", ask);
  return () => document.removeEventListener("visibilitychange", ask);
}

export async function requestAsMe<T>(method: Method, url: string, body?: object): Promise<T> {
  const ask = async ({ token }: Identity) => {
    const answer = await request<T>(method, url, body, token);
    noteAccepted(token);
    return answer;
  };
  const known = await identify();
  try {
    return await ask(known);
  } catch (error) {
    if (codeOf(error) !== "unauthorized") throw error;
    forget(known.token);
    return ask(await identify());
  }
}

export async function rename(name: string): Promise<void> {
  const tidied = await requestAsMe<{ name: string }>("PUT", "/app/me", { name });
  setMe({ ...(await identify()), name: tidied.name });
}
