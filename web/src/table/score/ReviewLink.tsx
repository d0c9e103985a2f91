import type { ComponentChildren } from "preact";
import type { State } from "../../shared/generated/wire";
import { reviewLink } from "../../shared/reviewLinks";
import { Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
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
  if (!state.game) return null;
  const href = reviewLink(state.game, { hand, seat: state.you });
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
