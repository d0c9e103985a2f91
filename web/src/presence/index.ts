export { Offline } from "./Offline";
export { Presence } from "./Presence";
