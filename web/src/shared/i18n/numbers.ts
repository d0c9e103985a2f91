/**
 * A number that is rendered as a child follows the digits setting unasked. A string never does, so
 * names, chat, codes and links stay as they are.
 */
import { Fragment, options } from "preact";
import { digits } from "./language";

function numbered(child: unknown): unknown {
  if (Array.isArray(child)) return child.map(numbered);
  return typeof child === "number" ? digits(child) : child;
}

const before = options.vnode;
options.vnode = (vnode) => {
  const props: { children?: unknown } = vnode.props;
  const shown = typeof vnode.type === "string" || vnode.type === Fragment;
  if (shown && props.children !== undefined) props.children = numbered(props.children);
  before?.(vnode);
};
