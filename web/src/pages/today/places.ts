import { type Game, usualRules } from "../../shared/rules";

/** A day's deals in one game or, with a number, one of them. */
export type Place = { day: string; game: Game; number?: number };

const parts = ({ day, game, number }: Place) =>
  [day, usualRules(game).preset, number].filter(Boolean);

export const pageOf = (place: Place): string => `/today/${parts(place).join("_")}`;
export const routeOf = (place: Place): string => `/app/daily/${parts(place).join("/")}`;
