import type { ComponentChildren } from "preact";
import type { State } from "../../shared/generated/wire";
import { read } from "../../shared/offline/saved";
import { sendWhatWaits } from "../../shared/offline/sending";
import { offlineWords } from "../../shared/offline/words";
import { reviewLink } from "../../shared/reviewLinks";
import { navigate } from "../../shared/router";
import { Icon, toast } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { useTask } from "../../shared/ui/useTask";
import { withPeople } from "../seats";

type Props = {
  state: State;
  /** Its row on the score sheet; without one, the whole game. */
  hand?: number;
  class: string;
  label?: string;
  children?: ComponentChildren;
};

/** Among people it opens a new tab: walking off would make me absent, or give up my seat. */
export function ReviewLink({ state, hand, label, children, class: look }: Props) {
  const [busy, run] = useTask();
  if (!state.game) return null;
  const href = reviewLink(state.game, { hand, seat: state.you });
  if (state.offline) {
    const open = async () => {
      const over = state.status === "finished";
      if (over) await sendWhatWaits();
      if (over && !(await read("game", state.game ?? ""))) navigate(href);
      else toast(offlineWords().reviewLater);
    };
    return (
      <button
        type="button"
        class={look}
        aria-label={label}
        aria-busy={busy}
        onClick={() => run(open)}
      >
        <Icon name="graph" />
        {children}
      </button>
    );
  }
  return withPeople(state) ? (
    <a class={look} href={href} aria-label={label} target="_blank" rel="noopener">
      <Icon name="graph" />
      {children}
    </a>
  ) : (
    <Link class={look} href={href} label={label}>
      <Icon name="graph" />
      {children}
    </Link>
  );
}
