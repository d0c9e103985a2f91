import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../i18n";
import { useBackCloses } from "../router";
import { Icon } from "./Icon";
import "./Sheet.css";
import { useUnseen } from "./taps";

const t = words({ close: "Close" }, { close: "إغلاق" });

type Props = {
  title: ComponentChildren;
  onClose: () => void;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  /**
   * `typing` stays clear of a phone's keyboard, `tall` keeps its height as its contents change, and
   * `wide` fills a phone that is held sideways.
   */
  shape?: "typing" | "tall" | "wide";
  children: ComponentChildren;
};

/** A modal sheet of paper, open for as long as it is rendered. */
export function Sheet({ title, onClose, footer, shape, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // To Safari before 15.4 it is a plain element, which covers the page all the same.
    if (!element?.showModal) return element?.setAttribute("open", "");
    element.showModal();
    // Closing, unlike removing, hands the focus back to what opened the sheet.
    return () => element.close?.();
  }, []);
  useBackCloses(onClose);
  const unseen = useUnseen();
  // A tap beside a form puts a phone's keyboard away, and must not lose what was entered.
  const dismissible = () => !unseen && !dialog.current?.querySelector("form");
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape.
    <dialog
      ref={dialog}
      class="sheet-layer"
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current && dismissible();
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose()}
    >
      <div class={`sheet paper ${shape ? `sheet-${shape}` : ""}`}>
        <header class="sheet-head">
          <h2 id={heading} tabIndex={-1} autofocus>
            {title}
          </h2>
          <button type="button" class="icon-button" aria-label={t().close} onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows scroll only what has the focus. */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        {footer && <footer class="sheet-foot">{footer}</footer>}
      </div>
    </dialog>
  );
}
