import { signal } from "@preact/signals";
import type { Options } from "../generated/wire";
import { request } from "./http";

const RETRY_MS = 3000;

export const options = signal<Options | null>(null);

/** The levels that `offline/playing.py` has. */
export const OFFLINE_OPTIONS: Options = {
  levels: ["easy", "normal", "hard"],
  reach: "public",
  origin: null,
};

export async function fetchOptions(): Promise<Options> {
  const known = options.peek() ?? (await request<Options>("GET", "/app/options"));
  options.value = known;
  return known;
}

export function keepFetchingOptions(): void {
  fetchOptions().catch(() => setTimeout(keepFetchingOptions, RETRY_MS));
}

export const bestLevel = ({ levels }: Options): string => levels.at(-1) ?? "normal";
