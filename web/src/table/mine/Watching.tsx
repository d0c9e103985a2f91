import { Icon } from "../../ui";
import { Team } from "../parts";
import { type Dealt, SIDES } from "../seats";
import { pairName } from "../words";
import "./Watching.css";
import { t } from "./words";

/** Takes the place of the hand, for someone who is shown no cards. */
export function Watching({ state }: { state: Dealt }) {
  return (
    <div class="watching">
      <p class="watching-note">
        <Icon name="eye" />
        {state.blind ? t().blind : t().watching}
      </p>
      {!state.blind &&
        SIDES.map((side) => (
          <p key={side} class="watching-pair" data-side={side}>
            <Team state={state} side={side} />
            <span aria-hidden="true">{pairName(state, side)}</span>
          </p>
        ))}
    </div>
  );
}
