import { fieldsOf, stored } from "../storage";
import { codeOf, type Method, request } from "./http";

export type Identity = { id: string; token: string; name: string };

export const [me, setMe] = stored("me", (raw): Identity | null => {
  const { id, token, name } = fieldsOf(raw);
  // Anything but printable ASCII could not even be sent in a header.
  if (typeof id !== "string" || typeof token !== "string" || !/^[!-~]{1,200}$/.test(token)) {
    return null;
  }
  return { id, token, name: typeof name === "string" ? name : "" };
});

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
    if (restored) setMe(restored);
  }
  return me.peek();
});

/** Who this browser is, made a new guest if need be. */
export const identify = shared(async (): Promise<Identity> => {
  const known = await recognise();
  if (known) return known;
  const { id, token } = await request<Identity>("POST", "/api/v1/players", { name: "" });
  const guest = { id, token, name: "" };
  setMe(guest);
  return guest;
});

/** Drops a token that the server does not know, unless another has already replaced it. */
export function forget(token: string): void {
  if (me.peek()?.token === token) setMe(null);
}

export async function requestAsMe<T>(method: Method, url: string, body?: object): Promise<T> {
  const { token } = await identify();
  try {
    return await request<T>(method, url, body, token);
  } catch (error) {
    if (codeOf(error) !== "unauthorized") throw error;
    forget(token);
    return request<T>(method, url, body, (await identify()).token);
  }
}

export async function rename(name: string): Promise<void> {
  const tidied = await requestAsMe<{ name: string }>("PUT", "/app/me", { name });
  setMe({ ...(await identify()), name: tidied.name });
}
