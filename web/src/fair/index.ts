export { DealAlarm } from "./DealAlarm";
export { DealCheck } from "./DealCheck";
