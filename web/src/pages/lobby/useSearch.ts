import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../../shared/i18n";
import { navigate } from "../../shared/router";
import { toast } from "../../shared/ui";
import { type Entry, enter, type Outcome, Search } from "./search";
import { t } from "./words";

/** A pair stays in the address while it waits, so that a reload comes back to it. */
const showPair = (pair: string | null) =>
  navigate(pair ? `/lobby#${pair}` : "/lobby", { replace: true });

/** Quick match, for as long as the lobby is open. It ends at the table. */
export function useSearch() {
  const [search, setSearch] = useState<Search | null>(null);
  const held = useRef<{ search?: Search; gone?: true }>({}).current;
  useLayoutEffect(
    () => () => {
      held.gone = true;
      void held.search?.cancel();
    },
    [held],
  );

  const end = (outcome: Outcome | null) => {
    if (held.gone) return;
    setSearch(null);
    showPair(null);
    if (!outcome) return;
    if ("table" in outcome) navigate(`/t/${outcome.table}`);
    else toast(outcome.ended === "replaced" ? t().replaced : errorText(outcome.ended));
  };
  const begin = async (entry: Entry) => {
    const ticket = await enter(entry);
    void held.search?.cancel();
    held.search = new Search(ticket, end);
    if (held.gone) return void held.search.cancel();
    setSearch(held.search);
    showPair(ticket.pair);
  };
  const cancel = async () => {
    const table = await held.search?.cancel();
    if (table) toast(t().tooLate);
    end(table ? { table } : null);
  };
  return { search, begin, cancel };
}
