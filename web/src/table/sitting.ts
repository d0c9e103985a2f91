/** Ties the table's playback and my moves to the connection, for as long as the table is shown. */

import { useLayoutEffect, useState } from "preact/hooks";
import { fetchCourts } from "../shared/cards/Card";
import type { Connection } from "./connection/connection";
import type { Guide } from "./guide";
import { Moves } from "./moves";
import { Playback } from "./playback";
import { type Dealt, isDealt } from "./seats";
import { tempoOf } from "./tempo";

export function useSitting(connection: Connection, first: Dealt, guide?: Guide) {
  const [sitting] = useState(() => {
    const playback = new Playback(first, tempoOf, (scene) => !!guide?.pauses?.(scene));
    return { playback, moves: new Moves(connection, playback, guide) };
  });
  useLayoutEffect(() => {
    fetchCourts();
    const { playback, moves } = sitting;
    const stops = [
      follow(connection, playback),
      moves.start(),
      playback.paused.subscribe((paused) => paused || playback.resume()),
    ];
    return () => {
      for (const stop of stops) stop();
      playback.stop();
    };
  }, [connection, sitting]);
  return sitting;
}

/** What happened while the line was down, or the tab hidden, is not acted out. */
function follow(connection: Connection, playback: Playback): () => void {
  let missed = false;
  const stops = [
    connection.online.subscribe((online) => {
      missed ||= !online;
    }),
    connection.listen((message) => {
      if (message.type !== "state" || !isDealt(message)) return;
      if (missed || document.hidden) playback.jumpTo(message);
      else playback.push(message);
      missed = false;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
