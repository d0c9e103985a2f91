import type { Options, State } from "../../../shared/generated/wire";
import type { Connection } from "../../../table/connection/connection";

/** What every part of the waiting room is given. */
export type Room = { connection: Connection; state: State; options: Options };

export const SEATS = [0, 1, 2, 3];

export const openSeats = (state: State): number[] => SEATS.filter((seat) => !state.seats[seat]);

/** 0 at the bottom, where I sit, then right, top and left. */
export const placeOf = (state: State, seat: number): number => (seat - (state.you ?? 0) + 4) % 4;

/** A table from quick match: it has no host, and starts by itself. */
export const isMatched = (state: State): boolean =>
  state.public && !state.host && state.seats.every((sitter) => sitter && !sitter.host);
