import { cardName } from "../cards/names";
import { suitName, words } from "../i18n";
import { resultOf, type Scene, turnOf } from "./scene";
import { verdict } from "./score/verdict";
import { common, nameOrYou } from "./words";

const t = words(
  { dealt: "A new deal", trick: (name: string) => `Trick to ${name}` },
  { dealt: "توزيع جديد", trick: (name) => `الفائز باللمّة: ${name}` },
);

/** Tells a screen reader what the others can see happening. */
export function Announcer({ scene }: { scene: Scene }) {
  const myTurn = scene.state.you !== null && turnOf(scene) === scene.state.you;
  return (
    <p class="visually-hidden" aria-live="polite" aria-atomic="true">
      {[happened(scene), myTurn && common().yourTurn].filter(Boolean).join(". ")}
    </p>
  );
}

function happened(scene: Scene): string {
  const { state } = scene;
  const { calls, plays, trump, phase } = state.view;
  const result = resultOf(scene);
  if (result && !result.thrown_in) return verdict(state, result).headline;
  const [play, call] = [plays.at(-1), calls.at(-1)];
  if (play) {
    const played = `${nameOrYou(state, play[0])}: ${cardName(play[1])}`;
    const winner = plays.length % 4 ? undefined : state.board.winners.at(-1);
    return winner === undefined ? played : `${played}. ${t().trick(nameOrYou(state, winner))}`;
  }
  if (phase === "play") return `${common().trump}: ${suitName(trump ?? "")}`;
  if (call) return `${nameOrYou(state, call[0])}: ${call[1] === "pass" ? common().pass : call[1]}`;
  return t().dealt;
}
