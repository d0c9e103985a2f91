/** What container queries would do, for the phones that have none. */

import { useLayoutEffect, useRef } from "preact/hooks";

type Sizes = (width: number, height: number) => Record<string, boolean>;

/**
 * Gives an element's size to its styles: as `--box-width` and `--box-height`, and in `data-size`,
 * which lists those of `sizes` that hold. Its contents must not decide its size.
 */
export function useSize<T extends HTMLElement = HTMLDivElement>(sizes?: Sizes) {
  const box = useRef<T>(null);
  const size = useRef<[number, number] | null>(null);
  const name = useRef(() => {});
  name.current = () => {
    if (!sizes || !size.current || !box.current) return;
    const holding = Object.entries(sizes(...size.current)).filter(([, holds]) => holds);
    box.current.dataset.size = holding.map(([word]) => word).join(" ");
  };
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const note = (width: number, height: number) => {
      size.current = [width, height];
      element.style.setProperty("--box-width", `${width}px`);
      element.style.setProperty("--box-height", `${height}px`);
      name.current();
    };
    note(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(([entry]) => {
      if (entry) note(entry.contentRect.width, entry.contentRect.height);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => name.current());
  return box;
}

/** `--vh` is a hundredth of the height in sight. `vh` also counts what the browser's bars hide. */
export function followHeight(): void {
  const note = () => document.documentElement.style.setProperty("--vh", `${innerHeight / 100}px`);
  note();
  addEventListener("resize", note);
}
