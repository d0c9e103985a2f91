import { type ErrorCode, errorText } from "../../shared/i18n";
import { Link } from "../../shared/ui/Link";
import { Message } from "../../shared/ui/Message";
import { common } from "../../table/words";
import { t } from "./words";

export function Failed({ error, onRetry }: { error: ErrorCode; onRetry: () => void }) {
  return (
    <Message title={t().failed} text={errorText(error)}>
      <button type="button" class="button brass" onClick={onRetry}>
        {common().retry}
      </button>
      <Link class="button" href="/">
        {common().home}
      </Link>
    </Message>
  );
}
