import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../../shared/generated/wire";
import { navigate } from "../../shared/router";
import { linkTo, type Place, placeIn } from "./place";

/** Safari refuses an address that changes as often as a held key repeats. */
const SETTLE_MS = 350;

export function usePlace(game: string, replay: Replay) {
  const [place, setPlace] = useState(() => placeIn(replay, location.search));
  const link = linkTo(game, replay, place);
  useLayoutEffect(() => {
    const timer = setTimeout(() => navigate(link, { replace: true }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link]);
  const go = (change: Partial<Place>) => setPlace((now) => ({ ...now, ...change }));
  return [place, go, link] as const;
}
