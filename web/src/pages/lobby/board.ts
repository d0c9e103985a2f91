import { useEffect, useState } from "preact/hooks";
import { codeOf, request } from "../../shared/api/http";
import type { Listing, LobbyList } from "../../shared/generated/wire";
import type { ErrorCode } from "../../shared/i18n";

const EVERY_MS = 3000;

/** Joinable tables first. Otherwise each keeps its place, so that none moves under a finger. */
export function steady(before: Listing[], now: Listing[]): Listing[] {
  const places = new Map(before.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Listing) => places.get(id) ?? before.length;
  return [...now].sort((a, b) => Number(!a.free) - Number(!b.free) || placeOf(a) - placeOf(b));
}

/** A table with a seat for someone who wants this game as it is usually played. */
export const withRoom = (tables: Listing[], preset: string, target?: number): Listing | undefined =>
  tables.find((it) => it.free && it.preset === preset && it.target === target && !it.house_rules);

/** The public tables, kept fresh while the page is in sight. A fault leaves the last list up. */
export function useBoard(): [LobbyList | null, ErrorCode | null] {
  const [board, setBoard] = useState<LobbyList | null>(null);
  const [fault, setFault] = useState<ErrorCode | null>(null);
  useEffect(() => {
    let asking = false;
    const look = async () => {
      if (asking || document.hidden) return;
      asking = true;
      try {
        const now = await request<LobbyList>("GET", "/app/lobby");
        setBoard((before) => ({ ...now, tables: steady(before?.tables ?? [], now.tables) }));
        setFault(null);
      } catch (error) {
        setFault(codeOf(error));
      }
      asking = false;
    };
    void look();
    const timer = setInterval(look, EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return [board, fault];
}
