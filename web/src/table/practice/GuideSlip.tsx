import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../shared/ui";
import "./GuideSlip.css";
import { t } from "./words";

export type SlipProps = {
  tone?: "right" | "wrong";
  /** Changes with each new thing said, so that the same words said again are noticed. */
  turn: string;
  text: ComponentChildren;
  children?: ComponentChildren;
};

type Props = SlipProps & { title: ComponentChildren; progress?: number };

/** A guide's slip of paper on the felt: what is said, and the buttons that answer it. */
export function GuideSlip({ title, progress = 0, tone, turn, text, children }: Props) {
  return (
    <section class="lesson-slip slip paper" data-tone={tone} style={{ "--progress": progress }}>
      <h2>{title}</h2>
      <div class="lesson-text" role="status">
        <p key={turn}>
          {tone && (
            <>
              <Icon name={tone === "right" ? "check" : "undo"} />
              <span class="visually-hidden">{t()[tone]} </span>
            </>
          )}
          {text}
        </p>
      </div>
      {children}
    </section>
  );
}

/** For what is the only way on: the keyboard should not have to look for it. */
export function useFocus<T extends HTMLElement>() {
  const way = useRef<T>(null);
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) way.current?.focus({ preventScroll: true });
  }, []);
  return way;
}
