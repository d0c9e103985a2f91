export { Offline } from "./Offline";
export { Presence } from "./Presence";
export { TurnedAway } from "./TurnedAway";
