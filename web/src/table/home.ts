import type { Connection } from "../api/connection";
import { navigate } from "../router";

/** After a game with other people this gives up my seat, or their rematch would deal me in. */
export function goHome(connection: Connection): void {
  const state = connection.online.peek() ? connection.state.peek() : null;
  const declining =
    state?.status === "finished" &&
    state.you !== null &&
    state.seats.some((sitter, seat) => seat !== state.you && !sitter?.bot);
  if (declining) connection.leave(() => navigate("/"));
  else navigate("/");
}
