import { options } from "../api/options";
import { Sheet } from "../ui";
import { addressOf } from "./address";
import { LinkCard } from "./LinkCard";
import { ShareButton } from "./ShareButton";
import { t } from "./words";

type Props = { title: string; hint: string; message: string; path: string; onClose: () => void };

export const linkTo = (path: string): string =>
  addressOf(options.value ?? { origin: null, reach: "public" }, path);

/** A link with its QR code. `message` goes before it when it is handed to another app. */
export function InviteSheet({ title, hint, message, path, onClose }: Props) {
  const link = linkTo(path);
  return (
    <Sheet
      title={title}
      onClose={onClose}
      footer={<ShareButton link={link} text={message} label={t().share} />}
    >
      <div class="fields">
        <p class="field-hint">{hint}</p>
        {options.value && <LinkCard link={link} options={options.value} />}
      </div>
    </Sheet>
  );
}
