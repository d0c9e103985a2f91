import type { ComponentChildren } from "preact";
import "./Notice.css";

/** A slip of paper over the top rail. It stops nobody from playing, and lies on no card. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="page-notice paper" role="status">
      <p>{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}
