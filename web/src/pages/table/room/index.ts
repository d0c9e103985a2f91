export { QuickStart } from "./QuickStart";
export { WaitingRoom } from "./WaitingRoom";
