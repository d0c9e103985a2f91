import { useEffect } from "preact/hooks";
import { Sheet } from "../../shared/ui";
import { lastTrickOf, type Scene } from "../scene";
import { placeOf, sideOf } from "../seats";
import { nameOrYou } from "../words";
import "./LastTrick.css";
import { Trick } from "./Trick";
import { useTrickBox } from "./trickBox";
import { t } from "./words";

export function LastTrick({ scene, onClose }: { scene: Scene; onClose: () => void }) {
  const { state } = scene;
  const trick = lastTrickOf(scene);
  const dealtAgain = !trick.plays.length;
  useEffect(() => {
    if (dealtAgain) onClose();
  }, [dealtAgain, onClose]);
  return (
    <Sheet title={t().lastTrick} onClose={onClose}>
      <div class="last-trick felt">
        {trick.plays.map(([seat]) => (
          <span
            key={seat}
            data-at={placeOf(state, seat)}
            data-side={sideOf(state, seat)}
            aria-hidden="true"
          >
            {seat === trick.best ? <b>{nameOrYou(state, seat)}</b> : nameOrYou(state, seat)}
          </span>
        ))}
        <div class="last-trick-cards trick-box" ref={useTrickBox()}>
          <Trick {...trick} from={state} nameOf={(seat) => nameOrYou(state, seat)} tempo={0} />
        </div>
      </div>
    </Sheet>
  );
}
