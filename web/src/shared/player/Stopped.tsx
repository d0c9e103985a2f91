import type { Stop } from "../storage";
import { Message } from "../ui/Message";
import { t } from "./words";

/** What every open page becomes once its player is erased or signed out. */
export function Stopped({ why }: { why: Stop }) {
  return (
    <Message title={t().stopped[why]} text={t().stoppedHint[why]}>
      {/* A fresh page, so that nothing lingers in this one's memory. */}
      <button type="button" class="button brass" onClick={() => location.replace("/")}>
        {t().home}
      </button>
    </Message>
  );
}
