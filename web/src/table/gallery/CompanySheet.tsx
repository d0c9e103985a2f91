import { options } from "../../shared/api/options";
import type { State } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { addressOf, copyLink } from "../../shared/share";
import { Icon, isOurBot, Sheet } from "../../shared/ui";
import type { Connection } from "../connection/connection";
import { ClaimButtons } from "../presence";
import { ClockChoice, clockLabel, clockText, TermSwitch } from "../terms";
import "./gallery.css";
import { t } from "./words";

type Props = { connection: Connection; state: State; onClose: () => void };

const listed = (names: string[]) =>
  t().list(names.map((name) => (name ? isolated(name) : t().guest)));

/** Who watches and who waits for a seat, and what the host allows. */
export function CompanySheet({ connection, state, onClose }: Props) {
  const { watchers = 0, names = [], queue = [] } = connection.gallery.value ?? {};
  const link = options.value && addressOf(options.value, `/t/${connection.tableId}`);
  const table = { connection, state };
  const allow = (term: "watching" | "hints" | "joining") =>
    state.host ? (
      <TermSwitch {...table} term={term} />
    ) : (
      <p>{t()[state[term] ? "allowed" : "forbidden"][term]}</p>
    );
  return (
    <Sheet title={t().company} onClose={onClose}>
      <div class="fields company">
        <div>
          <h3>{watchers ? t().watchers(watchers) : t().nobody}</h3>
          {names.length > 0 && <p class="company-names">{listed(names)}</p>}
          {queue.length > 0 && (
            <p class="company-queue">
              {t().queue} {listed(queue)}
            </p>
          )}
        </div>
        <ClaimButtons {...table} onAsked={onClose} />
        {state.host && !state.public ? (
          <ClockChoice {...table} />
        ) : (
          <p>{`${clockLabel()}: ${clockText(state.clock)}`}</p>
        )}
        {allow("watching")}
        {!state.public && state.seats.some(isOurBot) && allow("joining")}
        {allow("hints")}
        {link && (state.watching || state.free.length > 0) && (
          <button type="button" class="button" onClick={() => copyLink(link)}>
            <Icon name="copy" />
            {t().copyLink}
          </button>
        )}
      </div>
    </Sheet>
  );
}
