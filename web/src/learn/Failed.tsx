import { type ErrorCode, errorText } from "../i18n";
import { common } from "../table/words";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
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
