import type { ComponentChildren } from "preact";
import { Icon } from "../../shared/ui";
import { useUnseen } from "../../shared/ui/taps";
import { useSecondsLeft } from "../../shared/ui/useSecondsLeft";
import type { Moves } from "../moves";
import type { Scene } from "../scene";
import { common } from "../words";
import { ReviewLink } from "./ReviewLink";
import "./WhatNext.css";
import { t } from "./words";

type Props = { scene: Scene; moves: Moves; onHome: () => void; children: ComponentChildren };

/** The buttons under a finished hand or game. `children` are a spectator's. */
export function WhatNext({ scene, moves, onHome, children }: Props) {
  const { status, you, seats, next_deal, sheet, ms_left } = scene.state;
  const over = status === "finished";
  const ready = you === null || seats[you]?.ready;
  const keen = seats.filter((sitter) => sitter?.ready && !sitter.bot).length;
  const seconds = useSecondsLeft(scene.arrived + (ms_left ?? 0));
  const note = seconds > 0 ? t().dealsIn(seconds) : over && keen > 0 && t().wantRematch(keen);
  return (
    <div class="what-next" data-over={over} data-unseen={useUnseen()}>
      {over && (
        <button type="button" class="button go-home" aria-label={common().home} onClick={onHome}>
          <Icon name="home" />
        </button>
      )}
      <ReviewLink state={scene.state} hand={over ? undefined : sheet.length} class="button">
        {t().review}
      </ReviewLink>
      {children}
      {you !== null && (!over || scene.state.rematch) && (
        <button
          type="button"
          class={ready ? "button go-on" : "button brass go-on"}
          disabled={ready}
          onClick={() =>
            moves.tell(over ? { type: "rematch" } : { type: "ready", deal: next_deal.number })
          }
        >
          {ready ? t().waiting : over ? t().rematch : t().next}
          {note && <small>{note}</small>}
        </button>
      )}
    </div>
  );
}
