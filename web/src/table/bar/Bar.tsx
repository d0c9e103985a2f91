import { language, setLanguage, toTarget } from "../../shared/i18n";
import { gameName } from "../../shared/rules";
import { change, settings } from "../../shared/settings";
import { Icon, Signed } from "../../shared/ui";
import type { Frame } from "../frame";
import { Team } from "../parts";
import { t as practice } from "../practice/words";
import { linesOf, resultOf, type Scene, scoresOf } from "../scene";
import { type Side, scoresAlone, teamOn } from "../seats";
import { TalkButton } from "../talk";
import { common } from "../words";
import "./Bar.css";
import { t } from "./words";

type Props = {
  scene: Scene;
  frame?: Frame;
  onMenu: () => void;
  onScores: () => void;
  onLeave: () => void;
};

export function Bar({ scene, frame, onMenu, onScores, onLeave }: Props) {
  const { state } = scene;
  const { muted } = settings.value;
  const other = language.value === "ar" ? "en" : "ar";
  const hand = linesOf(scene).length + Number(resultOf(scene)?.thrown_in !== null);
  const kind = frame ? frame.label() : state.practice && practice().practice;
  return (
    <header class="game-bar">
      <p class="bar-brand">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <use href="#logo" />
        </svg>
        <b>{t().title}</b>
        {kind || t().hand(hand)}
      </p>
      <button
        type="button"
        class="icon-button bar-menu"
        aria-label={t().menu}
        aria-keyshortcuts="M"
        onClick={onMenu}
      >
        <Icon name="menu" />
      </button>
      <button type="button" class="bar-score" title={common().scoreSheet} onClick={onScores}>
        {scoresAlone(state) ? (
          <b class="bar-game">{gameName(state.rules)}</b>
        ) : (
          <Score scene={scene} side="us" />
        )}
        <span class="bar-target">{kind || toTarget(state.rules.target)}</span>
        {!scoresAlone(state) && <Score scene={scene} side="them" />}
      </button>
      {state.practice && !frame && (
        <button
          type="button"
          class="icon-button bar-extra"
          aria-label={practice().back}
          title={practice().back}
          onClick={onLeave}
        >
          <Icon name="graph" />
        </button>
      )}
      <TalkButton class="icon-button bar-extra" bare />
      <button
        type="button"
        class="icon-button bar-language"
        lang={other}
        aria-label={t().otherLanguage}
        title={t().otherLanguage}
        onClick={() => setLanguage(other)}
      >
        <Icon name="globe" />
      </button>
      <button
        type="button"
        class="icon-button bar-sound"
        aria-label={muted ? t().unmute : t().mute}
        onClick={() => change({ muted: !muted })}
      >
        <Icon name={muted ? "muted" : "sound"} />
      </button>
    </header>
  );
}

function Score({ scene, side }: { scene: Scene; side: Side }) {
  return (
    <span class="bar-team" data-side={side}>
      <Team state={scene.state} side={side} />{" "}
      <b>
        <Signed value={scoresOf(scene)[teamOn(scene.state, side)] ?? 0} plus={false} />
      </b>
    </span>
  );
}
