import { fetchOptions } from "../api/options";
import { openTable, startsAtOnce } from "../api/tables";
import { navigate } from "../router";
import { settings } from "../settings";
import { myRules, opponentLevel, partnerLevel } from "./setup";

export async function start(company: "bots" | "friends"): Promise<void> {
  const options = await fetchOptions();
  const bots = [opponentLevel(options), partnerLevel(options), opponentLevel(options)];
  const id = await openTable({
    rules: myRules(),
    seats: ["me", ...(company === "bots" ? bots : bots.map(() => "open"))],
    pace: settings.peek().speed,
    clock: null,
  });
  if (company === "bots") startsAtOnce.value = id;
  navigate(`/t/${id}`);
}
