import { requestAsMe } from "../../shared/api/identity";
import type { Advice } from "../../shared/generated/wire";
import { isLocal } from "../../shared/offline/saved";
import { LocalTable } from "./local";
import { LiveSocket } from "./socket";

import type { OpenTransport } from "./transport";

/** A table's id says whether it is on the server or in this browser. */
export const toTable: OpenTransport = (table, ...listeners) =>
  isLocal(table) ? new LocalTable(table, ...listeners) : overSocket(table, ...listeners);

const overSocket: OpenTransport = (table, onMessage, onDrop) => {
  const socket = new LiveSocket(`/api/v1/tables/${table}/socket`, onMessage, onDrop);
  return {
    send: (message) => socket.send(message),
    hint: (ply) => requestAsMe<Advice>("POST", `/app/tables/${table}/hint`, { ply }),
    close: () => socket.close(),
  };
};
