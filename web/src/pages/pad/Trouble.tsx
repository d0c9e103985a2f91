import { type ErrorCode, errorText } from "../../shared/i18n";
import { isMine, isStored, type Kept } from "../../shared/pads/kept";
import { navigate } from "../../shared/router";
import { toast } from "../../shared/ui";
import { Answer, Notice } from "../../shared/ui/Notice";
import { rescue } from "./rescue";
import { t } from "./words";

/** Why the pad is not up to date, with a way on if waiting would not cure it. */
export function Trouble({ pad, code }: { pad: Kept; code: ErrorCode }) {
  if (code === "offline" || code === "unavailable") {
    const keeping = isStored(pad) ? t().offline : t().unstored;
    return <Notice text={isMine(pad) ? keeping : t().behind} />;
  }
  const final: Partial<Record<ErrorCode, string>> = {
    too_large: t().full,
    not_found: t().gone,
    forbidden: t().notMine,
    bad_name: t().refused,
    bad_rules: t().refused,
    malformed: t().refused,
  };
  const text = pad.waiting.length ? final[code] : undefined;
  if (!text) return <Notice text={errorText(code)} />;
  const copy = () => {
    navigate(`/pad/${rescue(pad)}`);
    toast(t().rescued);
  };
  return (
    <Notice text={text}>
      <Answer text={t().rescue} onClick={copy} />
    </Notice>
  );
}
