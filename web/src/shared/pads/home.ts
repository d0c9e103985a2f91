/** The way back from a score pad that belongs to a group or a tournament. */
import { navigate } from "../router";
import { fieldsOf, load, save } from "../storage";

export function openPad(pad: string, home: string): void {
  save("pad-home", { pad, home });
  navigate(`/pad/${pad}`);
}

export function homeOf(pad: string): string | undefined {
  const kept = fieldsOf(load("pad-home"));
  return kept.pad === pad
    ? /^\/(groups|tournaments)\/\w+$/.exec(String(kept.home))?.[0]
    : undefined;
}
