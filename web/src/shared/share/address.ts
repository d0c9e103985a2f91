import type { Options } from "../generated/wire";

type Server = Pick<Options, "origin" | "reach">;

const LOOPBACK = /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;
const PRIVATE_V4 = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const PRIVATE_V6 = /^\[f([cd]..|e80):/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** The address to give to another device. */
export const addressOf = (server: Server, path: string): string =>
  (server.origin ?? location.origin).replace(/\/$/, "") + path;

/** How far a link works. Its host decides: a server on loopback may be behind a tunnel. */
export function reachOf(link: string, server: Server): Options["reach"] {
  const host = new URL(link).hostname;
  if (LOOPBACK.test(host)) return "computer";
  if ([PRIVATE_V4, PRIVATE_V6, PRIVATE_NAME].some((kind) => kind.test(host))) return "network";
  return server.origin && server.reach === "network" ? "network" : "public";
}
