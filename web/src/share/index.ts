export { addressOf } from "./address";
export { copyLink } from "./copy";
export { LinkCard, ReachWarning } from "./LinkCard";
export { Qr } from "./Qr";
