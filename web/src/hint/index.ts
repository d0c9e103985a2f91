import "./advice.css";

export { HintButton, HintPanel } from "./Hint";
export { Named, Saying, type Text } from "./Saying";
export { useHint } from "./useHint";
