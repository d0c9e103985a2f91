import { options } from "../../shared/api/options";
import type { Separator } from "../../shared/csv";
import { kept } from "../../shared/pads/kept";
import { navigate } from "../../shared/router";
import { addressOf, LinkCard } from "../../shared/share";
import { ShareButton } from "../../shared/share/ShareButton";
import { Icon, Sheet } from "../../shared/ui";
import { LanguageSwitch } from "../../shared/ui/LanguageSwitch";
import { Link } from "../../shared/ui/Link";
import { saveFile } from "../../shared/ui/saveFile";
import { useTask } from "../../shared/ui/useTask";
import { csvOf } from "./csv";
import type { Game } from "./games";
import { erasePad } from "./sync";
import { t } from "./words";

export type MenuItem = "share" | "terms" | "newGame" | "erase";

type MenuProps = { games: Game[]; mine: boolean; onOpen: (item: MenuItem | null) => void };
type Props = { pad: string; onClose: () => void };

export function MenuSheet({ games, mine, onOpen }: MenuProps) {
  const download = (separator: Separator) =>
    saveFile("tarneeb-scores.csv", new Blob([csvOf(games, separator)], { type: "text/csv" }));
  const item = (name: MenuItem, icon: string) =>
    mine && (
      <button type="button" class="button" onClick={() => onOpen(name)}>
        <Icon name={icon} />
        {t()[name]}
      </button>
    );
  return (
    <Sheet title={t().title} onClose={() => onOpen(null)}>
      <div class="scorepad-menu">
        {item("terms", "edit")}
        {item("newGame", "plus")}
        <button type="button" class="button" onClick={() => download(",")}>
          <Icon name="download" />
          {t().csv}
        </button>
        <p class="field-hint">
          {t().csvHint}{" "}
          <button type="button" class="link" onClick={() => download(";")}>
            {t().semicolons}
          </button>
        </p>
        <Link class="button" href="/pad">
          <Icon name="clock" />
          {t().allPads}
        </Link>
        <LanguageSwitch />
        {item("erase", "trash")}
      </div>
    </Sheet>
  );
}

export function ShareSheet({ pad, onClose }: Props) {
  const link = addressOf(options.value ?? { origin: null, reach: "public" }, `/pad/${pad}`);
  const footer = <ShareButton link={link} text={t().follow} label={t().share} />;
  return (
    <Sheet title={t().follow} onClose={onClose} footer={footer}>
      <div class="fields">
        <p class="field-hint">{t().followHint}</p>
        {!kept(pad).view && <p class="field-error">{t().notSentYet}</p>}
        {options.value && <LinkCard link={link} options={options.value} />}
      </div>
    </Sheet>
  );
}

export function EraseSheet({ pad, onClose }: Props) {
  const [busy, run] = useTask();
  const erase = () => run(() => erasePad(pad).then(() => navigate("/pad", { replace: true })));
  const footer = (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={erase}>
        {t().remove}
      </button>
      <button type="button" class="button brass" onClick={onClose}>
        {t().keep}
      </button>
    </>
  );
  return (
    <Sheet title={t().erase} onClose={onClose} footer={footer}>
      <p>{t().eraseHint}</p>
    </Sheet>
  );
}
