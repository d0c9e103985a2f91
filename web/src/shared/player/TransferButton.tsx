import { useState } from "preact/hooks";
import { requestAsMe } from "../api/identity";
import { fetchOptions, options } from "../api/options";
import { addressOf, LinkCard } from "../share";
import { Icon, Sheet } from "../ui";
import { useTask } from "../ui/useTask";
import { t } from "./words";

export function TransferButton() {
  const [link, setLink] = useState<string | null>(null);
  const [busy, run] = useTask();
  const makeLink = async () => {
    const { key } = await requestAsMe<{ key: string }>("POST", "/app/me/transfer");
    setLink(addressOf(await fetchOptions(), `/me#${key}`));
  };
  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(makeLink)}>
        <Icon name="device" />
        {t().transfer}
      </button>
      {link && options.value && (
        <Sheet title={t().transfer} onClose={() => setLink(null)}>
          <div class="fields">
            <p>{t().transferHint}</p>
            <LinkCard link={link} options={options.value} />
          </div>
        </Sheet>
      )}
    </>
  );
}
