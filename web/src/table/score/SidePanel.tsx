import { useLayoutEffect, useRef } from "preact/hooks";
import { linesOf, type Scene } from "../scene";
import { TalkPanel } from "../talk";
import { common } from "../words";
import { ScoreSheet } from "./ScoreSheet";
import "./SidePanel.css";

/** The score sheet and the chat, always open beside the table on a wide screen. */
export function SidePanel({ scene }: { scene: Scene }) {
  const scores = useRef<HTMLDivElement>(null);
  const lines = linesOf(scene).length;
  useLayoutEffect(() => {
    if (lines) scores.current?.scrollTo(0, scores.current.scrollHeight);
  }, [lines]);
  return (
    <aside class="side-panel paper">
      <h2>{common().scoreSheet}</h2>
      <div class="side-scores" ref={scores}>
        <ScoreSheet scene={scene} />
      </div>
      <TalkPanel />
    </aside>
  );
}
