import { useFetched } from "../../shared/api/useFetched";
import type { EarlierDay } from "../../shared/generated/wire";
import { noonOf, weekday } from "../../shared/i18n/dates";
import { type Game, usualRules } from "../../shared/rules";
import { Trouble } from "../../shared/tabs/panels";
import { Icon, Sheet, Signed } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { pageOf } from "./places";
import { t } from "./words";

export function EarlierDays({ game, onClose }: { game: Game; onClose: () => void }) {
  const days = useFetched<EarlierDay[]>(`/app/daily/earlier/${usualRules(game).preset}`);
  return (
    <Sheet title={t().earlier} onClose={onClose} shape="tall">
      <p class="field-hint">{t().unranked}</p>
      <Trouble of={days} />
      <ol class="earlier-days">
        {days.value?.map(({ day, played, total }) => (
          <li key={day}>
            <Link href={pageOf({ day, game })}>
              <span>{weekday(noonOf(day))}</span>
              {played > 0 && <small>{t().outOf(played, 6)}</small>}
              {played > 0 && (
                <b data-sign={Math.sign(total)}>
                  <Signed value={total} />
                </b>
              )}
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
