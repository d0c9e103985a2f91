/** The host's controls for a table's terms, before a game and during it. */

import { useEffect, useState } from "preact/hooks";
import type { State } from "../../shared/generated/wire";
import { Choice, Toggle } from "../../shared/ui";
import type { Connection } from "../connection/connection";
import { t } from "./words";

type Switch = "public" | "hints" | "watching" | "joining";
type Props = { connection: Connection; state: State };

const CLOCKS = [null, 15, 30, 60];

/** A term moves at once, and goes back if the table does not follow. */
function useTerm<Term extends Switch | "clock">({ connection, state }: Props, term: Term) {
  const [asked, setAsked] = useState<{ value: State[Term] } | null>(null);
  const stored = state[term];
  useEffect(
    () =>
      connection.listen(({ type }) => (type === "error" || type === "welcome") && setAsked(null)),
    [connection],
  );
  useEffect(() => {
    if (asked?.value === stored) setAsked(null);
  }, [asked, stored]);
  // An unsent change still redraws, which puts the control back.
  const set = (value: State[Term]) =>
    setAsked({ value: connection.send({ type: "configure", [term]: value }) ? value : stored });
  return [asked ? asked.value : stored, set] as const;
}

export function TermSwitch({ term, ...table }: Props & { term: Switch }) {
  const [on, set] = useTerm(table, term);
  return <Toggle label={t().labels[term]} hint={t().hints[term]} on={on} onChange={set} />;
}

export function ClockChoice(table: Props) {
  const [clock, set] = useTerm(table, "clock");
  const options = CLOCKS.filter((seconds) => seconds || !table.state.public).map((value) => ({
    value,
    label: value ? t().secondsShort(value) : t().off,
  }));
  return (
    <Choice label={t().clock} hint={t().clockHint} options={options} value={clock} onChange={set} />
  );
}

export const clockLabel = (): string => t().clock;

export const clockText = (clock: number | null): string => (clock ? t().seconds(clock) : t().off);
