import { useEffect, useState } from "preact/hooks";

/** Whole seconds until `at` on `performance.now()`, redrawing as each one passes. */
export function useSecondsLeft(at: number): number {
  const [, tick] = useState(0);
  const left = Math.max(0, at - performance.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => tick(left), left % 1000) : undefined;
    return () => clearTimeout(timer);
  }, [left]);
  return Math.ceil(left / 1000);
}
