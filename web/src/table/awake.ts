import { useEffect } from "preact/hooks";

/** Keeps the screen on. The browser lets go whenever the tab is hidden, so it is asked again. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    const { wakeLock } = navigator;
    if (!wanted || !wakeLock) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    const ask = () => {
      release();
      // A phone that is saving its battery refuses.
      lock = document.hidden ? undefined : wakeLock.request("screen").catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      release();
    };
  }, [wanted]);
}
