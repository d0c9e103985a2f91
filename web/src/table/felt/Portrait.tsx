import { useLayoutEffect, useRef } from "preact/hooks";
import { levelName } from "../../shared/i18n";
import { Avatar, Icon } from "../../shared/ui";
import { type Scene, turnOf } from "../scene";
import { sideOf } from "../seats";
import "./Portrait.css";
import { t } from "./words";

/** A player's medallion, with a ring on their turn and a mark if they are a bot, away or helped. */
export function Portrait({ scene, seat }: { scene: Scene; seat: number }) {
  const { state } = scene;
  const sitter = state.seats[seat];
  const away = !!sitter && !sitter.present;
  const note = away ? t().away : sitter?.minded && t().bot;
  const bot = sitter?.bot ? `${t().bot}: ${levelName(sitter.bot)}` : sitter?.minded && t().minded;
  const hints = seat === state.you ? 0 : state.hinted.filter((asker) => asker === seat).length;
  const hinted = t().hinted(hints);
  return (
    <div class="portrait" data-away={away} data-minded={sitter?.minded} data-speaker={seat}>
      <Avatar seat={seat} side={sideOf(state, seat)} />
      {turnOf(scene) === seat && <Ring scene={scene} />}
      {bot && (
        <span class="portrait-bot" role="img" aria-label={bot} title={bot}>
          <Icon name="bot" />
        </span>
      )}
      {hints > 0 && (
        // A new element for each hint, so that each is noticed.
        <span key={hints} class="portrait-hint" role="img" aria-label={hinted} title={hinted}>
          <Icon name="hint" />
        </span>
      )}
      {note && seat !== state.you && <span class="label portrait-note">{note}</span>}
    </div>
  );
}

const HURRY_MS = 5000;

/** Whole without a clock; with one, it runs down from the moment that the state arrived. */
function Ring({ scene: { state, arrived } }: { scene: Scene }) {
  const arc = useRef<SVGCircleElement>(null);
  const { clock, ms_left } = state;
  useLayoutEffect(() => {
    if (clock === null || ms_left === null) return undefined;
    const duration = clock * 1000;
    const left = ms_left - (performance.now() - arrived);
    const running = arc.current?.animate(
      [
        { strokeDashoffset: 0, stroke: "var(--ivory)" },
        { stroke: "var(--ivory)", offset: Math.max(0, 1 - (HURRY_MS + 500) / duration) },
        { stroke: "var(--bad-lit)", offset: Math.max(0, 1 - HURRY_MS / duration) },
        { strokeDashoffset: 100, stroke: "var(--bad-lit)" },
      ],
      { duration, delay: left - duration, fill: "both" },
    );
    return () => running?.cancel();
  }, [clock, ms_left, arrived]);
  return (
    <svg class="turn-ring" viewBox="0 0 60 60" aria-hidden="true">
      <circle cx="30" cy="30" r="28" />
      <circle cx="30" cy="30" r="28" pathLength={100} ref={arc} />
    </svg>
  );
}
