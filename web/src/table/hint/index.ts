import "./advice.css";

export { HintButton, HintPanel } from "./Hint";
export { Named, Saying } from "./Saying";
export { useHint } from "./useHint";
