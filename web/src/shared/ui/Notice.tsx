import type { ComponentChildren } from "preact";
import { words } from "../i18n";
import "./Notice.css";
import { useUnseen } from "./taps";

const t = words({ seconds: (count: number) => `${count} s` }, { seconds: (count) => `${count} ث` });

/** `seconds` counts down beside the text. */
type Props = { text: string; seconds?: number; children?: ComponentChildren };

/** A slip of paper above the table. It stops nobody from playing, and covers nothing. */
export function Notice({ text, seconds, children }: Props) {
  return (
    <div class="page-notice paper">
      <p role="status">{text}</p>
      {!!seconds && <b role="timer">{t().seconds(seconds)}</b>}
      {children && <div>{children}</div>}
    </div>
  );
}

export function Answer({ text, onClick }: { text: string; onClick: () => void }) {
  return (
    <button type="button" class="button" data-unseen={useUnseen()} onClick={onClick}>
      {text}
    </button>
  );
}
