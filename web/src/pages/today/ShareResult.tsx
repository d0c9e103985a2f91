import type { DayPage } from "../../shared/generated/wire";
import { digits } from "../../shared/i18n";
import { day as dayName, noonOf } from "../../shared/i18n/dates";
import { type Game, gameName, usualRules } from "../../shared/rules";
import { canShare, copyLink, shareLink } from "../../shared/share/copy";
import { linkTo } from "../../shared/share/InviteSheet";
import { Icon } from "../../shared/ui";
import { pageOf } from "./places";
import { t } from "./words";

/** Only whether each deal beat Expert, and the total: a deal's own points hint at its contract. */
function resultText({ day, deals }: DayPage, game: Game): string {
  const marks = deals.map(({ gain }) =>
    gain === null ? "⬜" : ["🟥", "🟨", "🟩"][Math.sign(gain) + 1],
  );
  const total = deals.reduce((sum, { gain }) => sum + (gain ?? 0), 0);
  const figure = `\u2066${total < 0 ? "−" : total ? "+" : ""}${digits(Math.abs(total))}\u2069`;
  const ranked = deals.every((tile) => tile.ranked || tile.gain === null);
  const heading = [gameName(usualRules(game)), dayName(noonOf(day)), !ranked && t().late];
  return `${heading.filter(Boolean).join(" · ")}\n${marks.join("")}\n${t().onExpert(figure)}`;
}

export function ShareResult({ page, game, brass }: { page: DayPage; game: Game; brass: boolean }) {
  const share = () => {
    const link = linkTo(pageOf({ day: page.day, game }));
    const text = resultText(page, game);
    shareLink(link, text, () => copyLink(`${text}\n${link}`, t().copied));
  };
  return (
    <button type="button" class={brass ? "button brass" : "button"} onClick={share}>
      <Icon name={canShare() ? "share" : "copy"} />
      {canShare() ? t().share : t().copy}
    </button>
  );
}
