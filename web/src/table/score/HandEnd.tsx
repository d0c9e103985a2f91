import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../shared/generated/wire";
import { Signed } from "../../shared/ui";
import type { Connection } from "../connection/connection";
import { type Checked, DealCheck, isProved } from "../fair";
import { Star, Team } from "../parts";
import type { Scene } from "../scene";
import { type Dealt, SIDES, scoresAlone, teamOn, teamTricks } from "../seats";
import { pairName } from "../words";
import { Arithmetic } from "./Arithmetic";
import "./HandEnd.css";
import { ScoreSheet } from "./ScoreSheet";
import { verdict } from "./verdict";
import { t } from "./words";

type Props = {
  scene: Scene;
  result: Result;
  connection: Connection;
  onExplain: (checked: Checked) => void;
};

/** The end of a hand, and of the game. */
export function HandEnd({ scene, result, connection, onExplain }: Props) {
  const { state } = scene;
  const { headline, side, figure } = verdict(state, result);
  const over = result.winner !== null;
  const [room, latest] = useLinesThatFit(state.sheet.length);
  return (
    <section class="hand-end" ref={room} data-over={over}>
      <div class="verdict" data-side={side}>
        <p class="verdict-star">
          <Star />
          {figure !== null && <Signed value={figure} plus={!over} />}
        </p>
        <h1>{headline}</h1>
        {over && <p class="verdict-winners">{t().winners(pairName(state, side))}</p>}
        {!over && !scoresAlone(state) && <TrickBar state={state} result={result} />}
      </div>
      <div class="hand-end-paper paper">
        <Arithmetic state={state} result={result} />
        {latest > 0 && <ScoreSheet scene={scene} latest={latest} />}
        {isProved(result) && !state.offline && (
          <DealCheck connection={connection} result={result} onExplain={onExplain} />
        )}
      </div>
    </section>
  );
}

function TrickBar({ state, result }: { state: Dealt; result: Result }) {
  const ours = teamTricks(result.tricks, teamOn(state, "us"));
  return (
    <div class="trick-bar">
      <span class="marks" aria-hidden="true">
        {Array.from({ length: 13 }, (_, at) => (
          <i key={at} data-lit="true" data-side={at < ours ? "us" : "them"} />
        ))}
      </span>
      {SIDES.map((side) => (
        <span key={side} data-side={side}>
          <Team state={state} side={side} />: {t().tricks(side === "us" ? ours : 13 - ours)}
        </span>
      ))}
    </div>
  );
}

const MOST_LINES = 6;

/** The table never scrolls, so the oldest lines of the score sheet give way until it fits. */
function useLinesThatFit(lines: number) {
  const room = useRef<HTMLElement>(null);
  const most = Math.min(lines, MOST_LINES);
  const [fit, setFit] = useState({ lines: most });
  useLayoutEffect(() => {
    const box = room.current;
    if (box && box.scrollHeight > box.clientHeight && fit.lines) setFit({ lines: fit.lines - 1 });
  });
  useLayoutEffect(() => {
    const again = () => setFit({ lines: most });
    addEventListener("resize", again);
    document.fonts.addEventListener("loadingdone", again);
    return () => {
      removeEventListener("resize", again);
      document.fonts.removeEventListener("loadingdone", again);
    };
  }, [most]);
  return [room, fit.lines] as const;
}
