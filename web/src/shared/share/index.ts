export { addressOf } from "./address";
export { copyLink } from "./copy";
export { Invitation } from "./Invitation";
export { LinkCard, ReachWarning } from "./LinkCard";
export { Qr } from "./Qr";
