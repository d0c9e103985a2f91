import { useState } from "preact/hooks";
import { me } from "../api/identity";
import { NameSheet } from "./Name";

/** Asks for my name first, if I have none. The second result must be rendered. */
export function useNamed() {
  const [waiting, setWaiting] = useState<{ act: () => void } | null>(null);
  const close = () => setWaiting(null);
  const named = (act: () => void) => (me.value?.name ? act() : setWaiting({ act }));
  const goOn = () => {
    close();
    waiting?.act();
  };
  return [named, waiting && <NameSheet onDone={goOn} onClose={close} />] as const;
}
