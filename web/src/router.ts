import { signal } from "@preact/signals";

const here = () => location.pathname + location.hash;

export const path = signal(here());

addEventListener("popstate", () => {
  path.value = here();
});

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = here();
}
