import { fetchOptions, OFFLINE_OPTIONS } from "../api/options";
import { openTable, startsAtOnce } from "../api/tables";
import type { Options } from "../generated/wire";
import { openHere, serverOr } from "../offline/local";
import { navigate } from "../router";
import { settings } from "../settings";
import { myRules, opponentLevel, partnerLevel } from "./setup";

type Company = "bots" | "friends";

/** An offline game stays offline and unrated, so the server is given every chance. */
const LOOK_AGAIN_MS = 500;

const botsOf = (options: Options) => [
  opponentLevel(options),
  partnerLevel(options),
  opponentLevel(options),
];

async function openOnServer(company: Company): Promise<string> {
  const bots = botsOf(await fetchOptions());
  const id = await openTable({
    rules: myRules(),
    seats: ["me", ...(company === "bots" ? bots : bots.map(() => "open"))],
    pace: settings.peek().speed,
    clock: null,
  });
  if (company === "bots") startsAtOnce.value = id;
  return id;
}

export const openOffline = (): Promise<string> =>
  openHere({
    type: "open_game",
    rules: myRules(),
    levels: botsOf(OFFLINE_OPTIONS),
    pace: settings.peek().speed,
  });

export async function start(company: Company): Promise<void> {
  const onServer = () => openOnServer(company);
  navigate(
    `/t/${await (company === "bots" ? serverOr(onServer, openOffline, LOOK_AGAIN_MS) : onServer())}`,
  );
}
