export { TalkPanel } from "./Panel";
export { Talk } from "./Talk";
export { TalkButton } from "./TalkButton";
