import { signal } from "@preact/signals";
import type { Problem } from "../generated/wire";
import type { ErrorCode } from "../i18n";

const TIMEOUT_MS = 15_000;

/** When the server last failed to answer, on `performance.now()`. Null once it answers again. */
export const silentAt = signal<number | null>(null);

export class Refusal extends Error {
  /** `problem` is the server's own answer, whose message is in English. */
  constructor(
    readonly code: ErrorCode,
    readonly problem?: Problem | null,
  ) {
    super(code);
  }
}

export const codeOf = (error: unknown): ErrorCode =>
  error instanceof Refusal ? error.code : "unavailable";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

/** Old phones lack `AbortSignal.timeout`. */
export function timeout(ms: number): AbortSignal {
  const life = new AbortController();
  setTimeout(() => life.abort(), ms);
  return life.signal;
}

function offline(): never {
  throw new Refusal("offline");
}

/** Gives an answer that is not an error, or throws a `Refusal`. A file is sent as it is. */
async function send(method: Method, url: string, signal: AbortSignal, body?: object, token = "") {
  const response = await fetch(url, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  }).catch(offline);
  if (response.ok) return response;
  // A proxy in front of a stopped server answers too, but not in JSON.
  const problem: Problem | null = await response.json().catch(offline);
  throw new Refusal(problem?.code ?? "unavailable", problem);
}

/** Gives the answer's JSON, or throws a `Refusal`. */
export async function request<T>(
  method: Method,
  url: string,
  body?: object,
  token?: string,
  patienceMs = TIMEOUT_MS,
) {
  const response = await send(method, url, timeout(patienceMs), body, token).catch((error) => {
    if (codeOf(error) === "offline") silentAt.value = performance.now();
    throw error;
  });
  silentAt.value = null;
  return (response.status === 204 ? null : await response.json().catch(offline)) as T;
}

/** Posts, and gives each line of JSON in the answer as it arrives. */
export async function* lines<T>(url: string, body: object, signal: AbortSignal, token = "") {
  const reader = (await send("POST", url, signal, body, token)).body?.getReader() ?? offline();
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(offline);
    if (done) return;
    const whole = (rest + decoder.decode(value, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) yield JSON.parse(line) as T;
  }
}
