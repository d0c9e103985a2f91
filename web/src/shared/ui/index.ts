export { Avatar } from "./Avatar";
export { Choice } from "./Choice";
export { Icon } from "./Icon";
export { Rated } from "./Rated";
export { Sheet } from "./Sheet";
export { Signed } from "./Signed";
export { isOurBot, seatName } from "./seatName";
export { Toggle } from "./Toggle";
export { toast } from "./toast";
