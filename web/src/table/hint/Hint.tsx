import { bidIn, Call } from "../../shared/cards/calls";
import type { Advice } from "../../shared/generated/wire";
import { errorText, suitName } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import "./Hint.css";
import { Odds } from "./Odds";
import { Named, Saying } from "./Saying";
import type { Hint } from "./useHint";
import { t } from "./words";

export function HintButton({ hint }: { hint: Hint }) {
  if (!hint.offered) return null;
  return (
    <button
      type="button"
      class="tool hint-button"
      aria-keyshortcuts="H"
      disabled={!hint.myTurn}
      aria-pressed={!!hint.asked && !hint.asked.refusal}
      onClick={hint.toggle}
    >
      <span>
        <Icon name="hint" />
      </span>
      {t().hint}
    </button>
  );
}

/** Always there, since a screen reader speaks only of a region that it already knows. */
export function HintPanel({ hint: { asked } }: { hint: Hint }) {
  return (
    <div role="status">
      {asked && (
        <div class="hint slip paper">
          {asked.advice ? (
            <Suggestion advice={asked.advice} />
          ) : (
            <p class="hint-waiting" data-refused={!!asked.refusal}>
              <Icon name={asked.refusal ? "warning" : "hint"} />
              {asked.refusal ? errorText(asked.refusal) : t().thinking}
            </p>
          )}
        </div>
      )}
    </div>
  );
}

function Suggestion({ advice: { action, reason, bidding } }: { advice: Advice }) {
  return (
    <>
      <p class="hint-line">
        <b class="hint-action">
          {bidding ? <Called call={action} /> : <Named name={action} />}
          {!bidding && action.length === 1 && <span aria-hidden="true"> {suitName(action)}</span>}
        </b>{" "}
        <span>
          <Saying text={reason} />
        </span>
      </p>
      {!!bidding?.levels.length && <Odds bidding={bidding} suggested={bidIn(action)?.tricks} />}
    </>
  );
}

function Called({ call }: { call: string }) {
  return bidIn(call)?.trump === "" ? t().bid(call) : <Call call={call} />;
}
