import { words } from "../i18n";
import { Sheet } from "./Sheet";
import { type Explained, useTask } from "./useTask";

const t = words({ no: "Not now" }, { no: "ليس الآن" });

type Props = {
  title: string;
  text: string;
  yes: string;
  act: () => Promise<unknown>;
  onClose: () => void;
  refusals?: Explained;
  /** Nothing is lost by it. */
  harmless?: boolean;
};

/** Asks before something that cannot be undone, and closes once that is done. */
export function Confirm({ title, text, yes, act, onClose, refusals, harmless }: Props) {
  const [busy, run] = useTask(refusals);
  const choices = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t().no}
      </button>
      <button
        type="button"
        class={harmless ? "button brass" : "button danger"}
        aria-busy={busy}
        onClick={() => run(() => act().then(onClose))}
      >
        {yes}
      </button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={choices}>
      <p>{text}</p>
    </Sheet>
  );
}
