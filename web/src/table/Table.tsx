import { useState } from "preact/hooks";
import { me } from "../shared/api/identity";
import { NameSheet } from "../shared/player";
import { reviewBehind } from "../shared/reviewLinks";
import { navigate } from "../shared/router";
import { hasSuitBids, RulesSheet } from "../shared/rules";
import { settings } from "../shared/settings";
import { SettingsSheet } from "../shared/settings-sheet/SettingsSheet";
import { Sheet } from "../shared/ui";
import { useSize } from "../shared/ui/useSize";
import { Announcer } from "./access/Announcer";
import { KeysSheet } from "./access/KeysSheet";
import { useKeyboard } from "./access/keyboard";
import { useSounds, useTurnAlert } from "./attention";
import { useAwake } from "./awake";
import { Bar } from "./bar/Bar";
import { LeaveSheet, Menu, type Panel } from "./bar/Menu";
import type { Connection } from "./connection/connection";
import { type Checked, ProofSheet } from "./fair";
import { Arena } from "./felt/Arena";
import { Auction } from "./felt/Auction";
import { Cloth } from "./felt/Cloth";
import { LastTrick } from "./felt/LastTrick";
import { Plate } from "./felt/Plate";
import { t as felt } from "./felt/words";
import type { Frame } from "./frame";
import { CompanySheet } from "./gallery/CompanySheet";
import { Queue } from "./gallery/Queue";
import { Watchers } from "./gallery/Watchers";
import { Watching } from "./gallery/Watching";
import type { Guide } from "./guide";
import { HintButton, HintPanel, useHint } from "./hint";
import { Hand } from "./mine/Hand";
import { MySeat } from "./mine/MySeat";
import { Pad } from "./mine/Pad";
import { ThrownIn } from "./mine/ThrownIn";
import { PracticeEnd, PracticeNote, usePracticeNote } from "./practice/Practice";
import { ClaimButtons } from "./presence";
import { resultOf } from "./scene";
import { HandEnd } from "./score/HandEnd";
import { ScoreSheet } from "./score/ScoreSheet";
import { SidePanel } from "./score/SidePanel";
import { WhatNext } from "./score/WhatNext";
import { type Dealt, inPlay, isDealt, scoresAlone } from "./seats";
import { useSitting } from "./sitting";
import { tempoOf } from "./tempo";
import { common, nameOrYou } from "./words";
import "./screen.css";
import "./Table.css";
import "./Table.sideways.css";
import "./Table.desktop.css";
import "./Table.short.css";

type Props = { connection: Connection; guide?: Guide; frame?: Frame };

/** A game in play, or just finished. */
export function Table({ connection, guide, frame }: Props) {
  const state = connection.state.value;
  return state && isDealt(state) ? (
    <Game connection={connection} guide={guide} frame={frame} latest={state} />
  ) : null;
}

function Game({ connection, guide, frame, latest }: Props & { latest: Dealt }) {
  const { playback, moves } = useSitting(connection, latest, guide);
  const [panel, open] = useState<Panel | null>(null);
  const [proof, explain] = useState<Checked | null>(null);
  const scene = playback.scene.value;
  const { state } = scene;
  const result = resultOf(scene);
  const ended = result && !result.thrown_in ? result : null;
  const asked = moves.legal.value.length > 0;
  const hint = useHint(connection, state, asked);
  const marked = guide?.marked?.(scene) ?? (hint.action ? [hint.action] : []);
  const practising = state.practice && !frame;
  // Someone whose cards a bot is playing has put the phone down.
  useAwake(state.status === "playing" && !(state.you !== null && state.seats[state.you]?.minded));
  useSounds(playback);
  useTurnAlert(asked);
  useKeyboard((asked || !!ended) && `${state.board.deal} ${state.ply}`);
  const close = () => open(null);
  const leave =
    frame?.onLeave ??
    (() => navigate(practising ? reviewBehind(connection.tableId) : (state.home ?? "/")));
  const showScores = () => open("scores");
  const showAuction = hasSuitBids(state.rules) ? () => open("auction") : undefined;
  const joinQueue = () => {
    close();
    connection.send({ type: "queue", on: true });
  };
  const queue = latest.you === null && (
    <Queue
      connection={connection}
      state={latest}
      onJoin={me.value?.name ? joinQueue : () => open("name")}
    />
  );
  const noted = usePracticeNote(state) && practising && !result && !hint.asked;
  const slip = hint.asked?.advice?.bidding ? "odds" : hint.asked || noted ? "line" : undefined;
  const advice = guide ? "lesson" : slip;
  const hidden = Object.entries(guide?.hides?.(scene) ?? {}).filter(([, hides]) => hides);
  const box = useSize((width, height) => {
    const [upright, sideways] = advice || settings.value.largeCards ? [760, 420] : [620, 375];
    return { cramped: height < (height >= width ? upright : sideways) };
  });
  const tray = useSize();
  return (
    <div
      ref={box}
      class="game"
      data-advice={advice}
      data-hidden={hidden.map(([part]) => part).join(" ")}
      data-own={scoresAlone(state)}
      data-suit-bids={hasSuitBids(state.rules)}
      data-phase={ended ? "ended" : inPlay(state.view) ? "play" : "bid"}
      data-stage={scene.stage}
      data-large={settings.value.largeCards}
      data-ply={state.ply}
      style={{ "--tempo": tempoOf(state) }}
    >
      <main class="game-table walnut">
        <Bar
          scene={scene}
          frame={frame}
          onMenu={() => open("menu")}
          onScores={showScores}
          onLeave={leave}
        />
        <div class="game-top" data-settling={moves.settling.value}>
          <Cloth />
          {ended ? (
            <HandEnd scene={scene} result={ended} connection={connection} onExplain={explain} />
          ) : (
            <>
              <Plate scene={scene} onAuction={showAuction} />
              <Arena scene={scene} inFlight={moves.inFlight.value} />
              <MySeat
                scene={scene}
                moves={moves}
                onLastTrick={() => open("lastTrick")}
                onAuction={showAuction}
              >
                {!guide && <HintButton hint={hint} />}
              </MySeat>
              <Pad state={state} moves={moves} marked={marked} />
              {result && <ThrownIn state={state} connection={connection} />}
            </>
          )}
          <div class="advice">
            {guide ? <guide.Panel scene={scene} /> : <HintPanel hint={hint} />}
            {noted && <PracticeNote />}
          </div>
          <Watchers connection={connection} />
          <div class="tray" ref={tray}>
            {result && state.status === "finished" && frame?.Ending ? (
              <frame.Ending scene={scene} />
            ) : result && practising ? (
              <PracticeEnd moves={moves} onReview={leave} />
            ) : ended || (result && state.status === "finished") ? (
              <WhatNext scene={scene} moves={moves} onHome={leave}>
                {queue}
              </WhatNext>
            ) : state.you === null || state.blind ? (
              <Watching state={state}>{queue}</Watching>
            ) : (
              <Hand scene={scene} moves={moves} marked={marked} />
            )}
          </div>
        </div>
        <Announcer scene={scene} />
      </main>
      <SidePanel scene={scene} />
      {panel === "menu" && (
        <Menu state={state} moves={moves} frame={frame} open={open} onLeave={leave} />
      )}
      {panel === "company" && (
        <CompanySheet connection={connection} state={latest} onClose={close} />
      )}
      {panel === "name" && (
        <NameSheet onDone={joinQueue} onClose={close}>
          <ClaimButtons connection={connection} state={latest} onAsked={close} />
        </NameSheet>
      )}
      {proof && <ProofSheet {...proof} seats={state.seats} onClose={() => explain(null)} />}
      {panel === "rules" && <RulesSheet rules={state.rules} onClose={close} />}
      {panel === "settings" && <SettingsSheet onClose={close} />}
      {panel === "keys" && <KeysSheet onClose={close} />}
      {panel === "leave" && <LeaveSheet connection={connection} onClose={close} />}
      {panel === "lastTrick" && <LastTrick scene={scene} onClose={close} />}
      {panel === "auction" && (
        <Sheet title={felt().auction} onClose={close}>
          <Auction from={state} nameOf={(seat) => nameOrYou(state, seat)} {...state.view} />
        </Sheet>
      )}
      {panel === "scores" && (
        <Sheet title={common().scoreSheet} onClose={close}>
          <ScoreSheet scene={scene} />
        </Sheet>
      )}
    </div>
  );
}
