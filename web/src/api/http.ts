import type { ErrorCode } from "../i18n";
import type { Problem } from "../wire";

const TIMEOUT_MS = 15_000;

export class Refusal extends Error {
  constructor(readonly code: ErrorCode) {
    super(code);
  }
}

export const codeOf = (error: unknown): ErrorCode =>
  error instanceof Refusal ? error.code : "unavailable";

export type Method = "GET" | "POST" | "PUT";

/** Gives the answer's JSON, or throws a `Refusal`. */
export async function request<T>(method: Method, url: string, body?: object, token?: string) {
  const response = await fetch(url, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal("offline");
  });
  if (response.status === 204) return null as T;
  // A proxy in front of a stopped server answers too, but not in JSON.
  const answer: unknown = await response.json().catch(() => {
    throw new Refusal("offline");
  });
  if (!response.ok) throw new Refusal((answer as Problem | null)?.code ?? "unavailable");
  return answer as T;
}
