import type { ComponentChildren } from "preact";
import { Icon } from "../../shared/ui";
import { Team } from "../parts";
import { type Dealt, SIDES } from "../seats";
import { pairName } from "../words";
import "./gallery.css";
import { t } from "./words";

/** Takes the place of the hand, for someone who is shown no cards. */
export function Watching({ state, children }: { state: Dealt; children: ComponentChildren }) {
  return (
    <div class="watching">
      {!state.blind &&
        SIDES.map((side) => (
          <p key={side} class="watching-pair" data-side={side}>
            <Team state={state} side={side} />
            <span aria-hidden="true">{pairName(state, side)}</span>
          </p>
        ))}
      <div class="watching-note">
        <p>
          <Icon name="eye" />
          {state.blind ? t().blind : t().watching}
        </p>
        {children}
      </div>
    </div>
  );
}
