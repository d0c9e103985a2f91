import { useEffect } from "preact/hooks";
import { errorText } from "../../shared/i18n";
import { Icon } from "../../shared/ui";
import type { Connection } from "../../table/connection/connection";
import { Named, Saying, useHint } from "../../table/hint";
import { resultOf, type Scene, tricksTaken } from "../../table/scene";
import { teamTricks } from "../../table/seats";
import { Slip, type Teaching } from "./Slip";
import { tipFor } from "./tips";
import { t } from "./words";

/** The rest of the first hand: a rule of thumb for each turn, and a hint for the asking. */
export function PlayingOn({ tutor, scene, connection }: Teaching & { connection: Connection }) {
  const { state } = scene;
  const myTurn = state.view.legal.length > 0 && scene.stage !== "rest";
  const hint = useHint(connection, state, myTurn);
  useEffect(() => {
    tutor.suggested.value = hint.action;
  }, [tutor, hint.action]);
  const { advice, refusal } = hint.asked ?? {};
  const plain = refusal ? errorText(refusal) : myTurn ? t().tips[tipFor(scene)] : standing(scene);
  const suggestion = advice && (
    <>
      <Named name={advice.action} />: <Saying text={advice.reason} />
    </>
  );
  return (
    <Slip tutor={tutor} scene={scene} turn={advice ? "hint" : plain} text={suggestion ?? plain}>
      {!resultOf(scene) && (
        <button
          type="button"
          class="button lesson-next"
          aria-keyshortcuts="H"
          aria-pressed={!!hint.asked && !refusal}
          disabled={!myTurn}
          onClick={hint.toggle}
        >
          <Icon name="hint" />
          {t().hint}
        </button>
      )}
    </Slip>
  );
}

function standing(scene: Scene): string {
  const taken = teamTricks(tricksTaken(scene), 0);
  const bid = scene.state.board.needs[0] ?? 0;
  if (resultOf(scene)) return resultOf(scene)?.kaboot ? t().kaboot : t().scored(bid, taken);
  return taken < bid ? t().soFar(taken, bid) : t().made;
}
