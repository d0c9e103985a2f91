import { effect } from "@preact/signals";
import { type Settings, settings } from "../shared/settings/settings";
import type { Connection } from "./connection/connection";

/**
 * The host's speed is the table's pace too. It is told once, and again when the setting changes:
 * answering a change of pace would set the host's two devices against each other.
 */
export function shareSpeed(connection: Connection): () => void {
  let told: Settings["speed"] | null = null;
  return effect(() => {
    const state = connection.state.value;
    const { speed } = settings.value;
    if (!state?.host) told = null;
    if (!state?.host || !connection.online.value || speed === told) return;
    const settled = state.pace === speed || state.pace === "instant";
    if (settled || connection.send({ type: "configure", pace: speed })) told = speed;
  });
}
