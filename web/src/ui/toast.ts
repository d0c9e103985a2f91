import "./toast.css";

const SHOWN_MS = 4000;
let current: HTMLElement | undefined;

/** Says one short thing, in place of whatever was said last. */
export function toast(text: string): void {
  current?.remove();
  const note = document.createElement("p");
  note.className = "toast";
  note.setAttribute("role", "alert");
  note.textContent = text;
  document.body.append(note);
  // Only a popover can lie above an open sheet.
  if (note.showPopover) {
    note.popover = "manual";
    note.showPopover();
  }
  current = note;
  setTimeout(() => note.remove(), SHOWN_MS);
}
