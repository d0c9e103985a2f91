import { type ErrorCode, errorText } from "../i18n";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { t } from "./words";

export function Failed({ error, onRetry }: { error: ErrorCode; onRetry: () => void }) {
  return (
    <Message title={t().failed} text={errorText(error)}>
      <button type="button" class="button brass" onClick={onRetry}>
        {t().retry}
      </button>
      <Link class="button" href="/">
        {t().home}
      </Link>
    </Message>
  );
}
