import { signal } from "@preact/signals";

const here = () => location.pathname + location.hash;

export const path = signal(here());

/** Every address since the page loaded, the latest last. */
export const visited: string[] = [];
path.subscribe((address) => visited.push(address));

addEventListener("popstate", () => {
  path.value = here();
});

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = here();
}
