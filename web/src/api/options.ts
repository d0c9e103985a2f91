import { signal } from "@preact/signals";
import type { State } from "../wire";
import { request } from "./http";

export type Rules = State["rules"];
export type RuleValue = string | number | boolean;

/** What this server offers. */
export type Options = {
  presets: Record<string, Rules>;
  choices: Record<"tarneeb" | "own_bids", Record<string, RuleValue[]>>;
  /** Weakest first. */
  levels: string[];
  max_name: number;
  reach: "computer" | "network" | "public";
  origin: string | null;
};

const RETRY_MS = 3000;

export const options = signal<Options | null>(null);

export async function fetchOptions(): Promise<Options> {
  const known = options.peek() ?? (await request<Options>("GET", "/app/options"));
  options.value = known;
  return known;
}

export function keepFetchingOptions(): void {
  fetchOptions().catch(() => setTimeout(keepFetchingOptions, RETRY_MS));
}

export const bestLevel = ({ levels }: Options): string => levels.at(-1) ?? "normal";
