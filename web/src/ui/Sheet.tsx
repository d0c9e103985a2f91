import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../i18n";
import { Icon } from "./Icon";
import "./Sheet.css";

const t = words({ close: "Close" }, { close: "إغلاق" });

type Props = {
  title: ComponentChildren;
  onClose: () => void;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
};

/** A modal sheet of paper, open for as long as it is rendered. */
export function Sheet({ title, onClose, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back to what opened the sheet.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape.
    <dialog
      ref={dialog}
      class="sheet paper"
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose()}
    >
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
    </dialog>
  );
}
