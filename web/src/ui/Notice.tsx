import type { ComponentChildren } from "preact";
import "./Notice.css";

/** A slip of paper above the table. It stops nobody from playing, and covers nothing. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="page-notice paper" role="status">
      <p>{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}
