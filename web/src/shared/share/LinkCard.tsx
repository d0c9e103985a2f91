import type { Options } from "../generated/wire";
import { Icon } from "../ui";
import { reachOf } from "./address";
import { copyLink } from "./copy";
import { Qr } from "./Qr";
import "./share.css";
import { t } from "./words";

type Props = { link: string; options: Options };

const WIDER = {
  computer: "tarneeb serve --host 0.0.0.0",
  network: "tarneeb serve --public-url https://…",
};

/** A link for a sheet: to scan, to select and to copy. */
export function LinkCard({ link, options }: Props) {
  const reach = reachOf(link, options);
  return (
    <div class="link-card">
      <Qr text={link} />
      <div class="link-field" dir="ltr">
        <input
          readOnly
          aria-label={t().link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="icon-button"
          aria-label={t().copy}
          onClick={() => copyLink(link)}
        >
          <Icon name="copy" />
        </button>
      </div>
      {reach !== "public" && (
        <p class="field-hint">
          {t()[reach]} {t()[`${reach}Help`]} <code dir="ltr">{WIDER[reach]}</code>
        </p>
      )}
    </div>
  );
}

/** Says so when a link will not work from everywhere. */
export function ReachWarning({ link, options }: Props) {
  const reach = reachOf(link, options);
  if (reach === "public") return null;
  return (
    <p class="reach-warning">
      <Icon name="warning" />
      {t()[reach]}
    </p>
  );
}
