import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../shared/ui";
import { Saying } from "../../table/hint";
import type { Scene } from "../../table/scene";
import "./Slip.css";
import type { Tutor } from "./tutor";
import { t } from "./words";

export type Teaching = { tutor: Tutor; scene: Scene };

type Props = Teaching & {
  tone?: "right" | "wrong";
  /** Changes with each new thing said, so that the same words said again are noticed. */
  turn: string;
  text: ComponentChildren;
  children?: ComponentChildren;
};

/** The teacher's slip of paper on the felt: what is said, and the buttons that answer it. */
export function Slip({ tutor, scene, tone, turn, text, children }: Props) {
  return (
    <section
      class="lesson-slip slip paper"
      data-tone={tone}
      style={{ "--progress": tutor.progress(scene) }}
    >
      <h2>
        <Saying text={tutor.lesson.title} />
      </h2>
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
