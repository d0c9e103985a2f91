import { offlineWords } from "../../shared/offline/words";
import { navigate } from "../../shared/router";
import { gameName, hasSuitBids } from "../../shared/rules";
import { Icon, Sheet } from "../../shared/ui";
import { t as access } from "../access/words";
import { TableCallLink } from "../CallLink";
import type { Connection } from "../connection/connection";
import { t as felt } from "../felt/words";
import type { Frame } from "../frame";
import { t as gallery } from "../gallery/words";
import type { Moves } from "../moves";
import { t as practice } from "../practice/words";
import type { Dealt } from "../seats";
import { common } from "../words";
import "./Menu.css";
import { t } from "./words";

export type Panel =
  | "menu"
  | "scores"
  | "company"
  | "rules"
  | "settings"
  | "keys"
  | "leave"
  | "lastTrick"
  | "auction"
  | "name";

type Props = {
  state: Dealt;
  moves: Moves;
  frame?: Frame;
  open: (panel: Panel | null) => void;
  onLeave: () => void;
};

export function Menu({ state, moves, frame, open, onLeave }: Props) {
  const real = !frame && !state.practice;
  const playing = real && state.you !== null && state.status === "playing";
  const again = () => moves.tell({ type: "rematch" }) && open(null);
  return (
    <Sheet title={gameName(state.rules)} onClose={() => open(null)}>
      <div class="game-menu">
        <TableCallLink state={state} />
        <Item icon="score-pad" text={common().scoreSheet} onClick={() => open("scores")} />
        {hasSuitBids(state.rules) && (
          <Item icon="auction" text={felt().auction} onClick={() => open("auction")} />
        )}
        {real && !state.offline && (
          <Item icon="eye" text={gallery().company} onClick={() => open("company")} />
        )}
        <Item icon="learn" text={t().rules} onClick={() => open("rules")} />
        <Item icon="settings" text={t().settings} onClick={() => open("settings")} />
        <Item icon="keyboard" text={access().keys} onClick={() => open("keys")} />
        {real ? (
          <Item icon="home" text={t().home} note={playing && t().homeNote} onClick={onLeave} />
        ) : frame ? (
          <Item icon="leave" text={frame.back()} onClick={onLeave} />
        ) : (
          <>
            <Item icon="undo" text={practice().again} note={practice().againNote} onClick={again} />
            <Item icon="graph" text={practice().back} onClick={onLeave} />
          </>
        )}
        {playing && state.can_leave && (
          <Item
            icon="leave"
            text={t().leave}
            note={!state.offline && t().leaveNote}
            onClick={() => open("leave")}
          />
        )}
      </div>
    </Sheet>
  );
}

export function LeaveSheet(props: { connection: Connection; onClose: () => void }) {
  const { connection, onClose } = props;
  const buttons = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t().stay}
      </button>
      <button
        type="button"
        class="button leave-button"
        disabled={!connection.online.value}
        onClick={() => connection.leave(() => navigate(connection.state.peek()?.home ?? "/"))}
      >
        {t().leave}
      </button>
    </>
  );
  return (
    <Sheet title={t().leaveTitle} onClose={onClose} footer={buttons}>
      <p>{connection.state.value?.offline ? offlineWords().leaving : t().leaveWarning}</p>
    </Sheet>
  );
}

type ItemProps = { icon: string; text: string; note?: string | false; onClick: () => void };

function Item({ icon, text, note, onClick }: ItemProps) {
  return (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      <span>
        <b>{text}</b>
        {note && <small>{note}</small>}
      </span>
    </button>
  );
}
