import { useEffect } from "preact/hooks";
import type { CupPage } from "./generated/wire";
import { navigate } from "./router";
import { load, save } from "./storage";

/** Takes me to my table when a live round starts. It does so once, so that I can come back. */
export function useMySeat(cup: CupPage | null): void {
  const table = !cup?.terms.days && cup?.table;
  useEffect(() => {
    if (!table || load("match") === table) return;
    save("match", table);
    if (location.pathname !== `/t/${table}`) navigate(`/t/${table}`);
  }, [table]);
}
