import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { me } from "../api/identity";
import { fieldsOf, load, save } from "../storage";

const KEY = "seats";
const KEPT = 50;

function remember(visit: string, seat: number | null): void {
  const { [visit]: known = null, ...others } = fieldsOf(load(KEY));
  if (known === seat) return;
  save(KEY, Object.fromEntries([...Object.entries(others), [visit, seat]].slice(-KEPT)));
}

/** Whether my seat went to someone else while I was away, and how to put that news aside. */
export function useDisplaced(connection: Connection): [boolean, () => void] {
  const [displaced, setDisplaced] = useState(false);
  useEffect(() => {
    // A seat is given away only in its owner's absence, so a loss that I watch is another kind.
    let watching = false;
    const stops = [
      connection.online.subscribe((online) => {
        watching &&= online;
      }),
      connection.state.subscribe((state) => {
        if (!state) return;
        const visit = `${me.peek()?.id} ${connection.tableId}`;
        const mine = fieldsOf(load(KEY))[visit];
        const heir = typeof mine === "number" ? state.seats[mine] : null;
        if (state.you !== null) setDisplaced(false);
        else if (!watching && !state.barred && heir && !heir.bot) setDisplaced(true);
        remember(visit, state.you);
        watching = true;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [connection]);
  return [displaced, () => setDisplaced(false)];
}
