import type { ComponentChildren } from "preact";
import { navigate } from "../router";

type Props = {
  href: string;
  class?: string;
  label?: string;
  current?: boolean;
  children: ComponentChildren;
};

/** Stays within the page, unless the reader asks for a new tab. */
export function Link({ href, label, current, ...rest }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href, { replace: current });
  };
  return (
    <a
      href={href}
      aria-label={label}
      aria-current={current ? "page" : undefined}
      onClick={follow}
      {...rest}
    />
  );
}
