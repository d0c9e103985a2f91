import type { Advice, Incoming, Outgoing } from "../../shared/generated/wire";

/** How the page reaches a table. The table itself may be on a server, or anywhere else. */
export type Transport = {
  /** False if the message could not be sent. */
  send(message: Incoming): boolean;
  /** The coach's advice for my turn. It throws a `Refusal` if there is none. */
  hint(ply: number): Promise<Advice>;
  close(): void;
};

/** Opens a transport. After `onDrop`, the next state says that the table is back. */
export type OpenTransport = (
  table: string,
  onMessage: (message: Outgoing) => void,
  onDrop: () => void,
) => Transport;
