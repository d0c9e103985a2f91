export { Named, Saying, type Text } from "./Saying";
