import { effect } from "@preact/signals";
import { type Options, options } from "../api/options";
import { fieldsOf, load, save } from "../storage";

const KEY = "pad.options";

effect(() => {
  if (options.value) save(KEY, options.value);
});

/** What the server offers or, with no connection, what it last offered. */
export function offer(): Options | null {
  const last = fieldsOf(load(KEY));
  return options.value ?? (last.presets && last.choices ? (last as Options) : null);
}
