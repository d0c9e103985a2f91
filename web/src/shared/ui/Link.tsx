import type { ComponentChildren } from "preact";
import { navigate } from "../router";

type Props = { href: string; class?: string; label?: string; children: ComponentChildren };

/** Stays within the page, unless the reader asks for a new tab. */
export function Link({ href, label, ...rest }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  return <a href={href} aria-label={label} onClick={follow} {...rest} />;
}
