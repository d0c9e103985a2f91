import { useLayoutEffect, useRef } from "preact/hooks";
import { linesOf, type Scene } from "../scene";
import { common } from "../words";
import { ScoreSheet } from "./ScoreSheet";
import "./SidePanel.css";

/** The score sheet, always open beside the table on a wide screen. */
export function SidePanel({ scene }: { scene: Scene }) {
  const panel = useRef<HTMLElement>(null);
  const lines = linesOf(scene).length;
  useLayoutEffect(() => {
    if (lines) panel.current?.scrollTo(0, panel.current.scrollHeight);
  }, [lines]);
  return (
    <aside class="side-panel paper" ref={panel}>
      <h2>{common().scoreSheet}</h2>
      <ScoreSheet scene={scene} />
    </aside>
  );
}
