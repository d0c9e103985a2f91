/** Calls the player's attention: a sound for what happens, and a buzz and the tab's title on my turn. */

import { useEffect } from "preact/hooks";
import { buzz } from "../shared/settings";
import { type Sound, sound, wakeSound } from "../shared/settings/sounds";
import type { Playback } from "./playback";
import type { Scene } from "./scene";
import { sideOf } from "./seats";
import { common } from "./words";

export function useSounds(playback: Playback): void {
  useEffect(() => {
    wakeSound();
    addEventListener("click", wakeSound);
    const stop = playback.scene.subscribe((scene) => {
      const name = soundOf(scene);
      if (name) sound(name);
    });
    return () => {
      removeEventListener("click", wakeSound);
      stop();
    };
  }, [playback]);
}

function soundOf({ cue, state }: Scene): Sound | undefined {
  const winner = state.result?.winner ?? null;
  if (cue !== "end" || winner === null) return cue;
  return state.you === null || sideOf(state, winner) === "us" ? "won" : "lost";
}

/** A chime on every turn would nag: it comes when I look away, or have not noticed. */
const UNNOTICED_MS = 6000;

export function useTurnAlert(myTurn: boolean): void {
  const words = common().yourTurn;
  useEffect(() => {
    if (myTurn) buzz();
  }, [myTurn]);
  useEffect(() => {
    if (!myTurn) return undefined;
    const usual = document.title;
    const alert = `● ${words} · ${usual}`;
    document.title = alert;
    const chime = setTimeout(() => sound("turn"), document.hidden ? 0 : UNNOTICED_MS);
    return () => {
      clearTimeout(chime);
      if (document.title === alert) document.title = usual;
    };
  }, [myTurn, words]);
}
