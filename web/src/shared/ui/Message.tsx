import type { ComponentChildren } from "preact";
import "./Message.css";

type Props = { title: string; text?: string; children: ComponentChildren };

/** A page that only has one thing to say, and buttons to answer it. */
export function Message({ title, text, children }: Props) {
  return (
    <main class="message-page felt">
      <Logo />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      <div>{children}</div>
    </main>
  );
}

export function Loading() {
  return (
    <main class="message-page felt" aria-busy="true">
      <Logo />
    </main>
  );
}

function Logo() {
  return (
    <svg aria-hidden="true">
      <use href="#logo" />
    </svg>
  );
}
