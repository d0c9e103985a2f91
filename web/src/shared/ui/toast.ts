import "./toast.css";

const SHOWN_MS = 4000;
let dismiss: (() => void) | undefined;

/** Says one short thing, in place of whatever was said last. The page makes room for it. */
export function toast(text: string): void {
  dismiss?.();
  const note = document.createElement("p");
  note.className = "toast";
  note.setAttribute("role", "alert");
  note.textContent = text;
  const life = new AbortController();
  show(note, life.signal);
  const { style } = document.documentElement;
  const makeRoom = () => style.setProperty("--toast", `${note.offsetHeight}px`);
  makeRoom();
  addEventListener("resize", makeRoom, { signal: life.signal });
  const timer = setTimeout(() => dismiss?.(), SHOWN_MS);
  dismiss = () => {
    clearTimeout(timer);
    life.abort();
    note.remove();
    style.removeProperty("--toast");
  };
}

/** A screen reader hears nothing from outside an open sheet, and only a popover lies above one. */
function show(note: HTMLElement, signal: AbortSignal): void {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  sheet?.addEventListener("close", () => show(note, signal), { signal });
  (sheet ?? document.body).append(note);
  if (note.showPopover) {
    note.popover = "manual";
    note.showPopover();
  }
}
