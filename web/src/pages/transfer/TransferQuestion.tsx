import type { Joining } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { Page } from "../../shared/ui/Page";
import "./TransferQuestion.css";
import { t } from "../../shared/player/words";

type Props = { name: string; joining: Joining; onYes: () => void; onNo: () => void };

export function TransferQuestion({ name, joining, onYes, onNo }: Props) {
  const { games, pads, seats_lost: lost, other_devices: devices } = joining;
  const [theirs, mine] = [name && isolated(name), joining.name && isolated(joining.name)];
  const seats = joining.seats - lost;
  const brought = [
    games && t().games(games),
    pads.length && t().pads(pads.length),
    seats && t().seats(seats),
    joining.puzzles && t().puzzles,
    joining.groups && t().groups,
    joining.tournaments && t().tournaments,
    joining.keys && t().keys,
    devices && t().devices(devices),
    !theirs && mine && t().keptName(mine),
  ].filter(Boolean);
  return (
    <Page class="transfer-page" title={t().transfer}>
      <main class="felt">
        <section class="paper">
          <h2>{t().join}</h2>
          <p>{t().joinHint(theirs)}</p>
          {brought.length > 0 && (
            <>
              <p>{t().brings}</p>
              <ul>
                {brought.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </>
          )}
          {theirs && mine && theirs !== mine && <p>{t().renamed(mine, theirs)}</p>}
          {lost > 0 && <p>{t().seatsLost(lost)}</p>}
          <b>{t().joinWarning}</b>
          <footer>
            <button type="button" class="button" onClick={onNo}>
              {t().decline}
            </button>
            <button type="button" class="button brass" onClick={onYes}>
              {t().accept}
            </button>
          </footer>
        </section>
      </main>
    </Page>
  );
}
