export { DealAlarm } from "./DealAlarm";
export { DealCheck } from "./DealCheck";
export { type Checked, ProofSheet } from "./ProofSheet";
export { isProved } from "./verify";
