export { ClaimButtons } from "./ClaimButtons";
export { claimableSeats } from "./claims";
export { useNextStep } from "./delays";
export { Offline } from "./Offline";
export { Presence } from "./Presence";
export { TurnedAway } from "./TurnedAway";
