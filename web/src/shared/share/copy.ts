import { toast } from "../ui";
import { t } from "./words";

/** Plain HTTP has no `navigator.clipboard`, but it still has this. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "visually-hidden";
  field.readOnly = true;
  field.value = text;
  // Outside an open sheet nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copyLink(link: string, done = t().copied): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    copied = copyBySelecting(link);
  }
  toast(copied ? done : t().notCopied);
  return copied;
}

export const canShare = (): boolean => "share" in navigator;

/** Hands a link to the phone's own apps. `otherwise` is for when it has none, or they fail. */
export function shareLink(url: string, text: string, otherwise: () => unknown): void {
  if (!canShare()) return void otherwise();
  navigator
    .share({ text, url })
    .catch((error: Error) => error.name === "AbortError" || otherwise());
}
