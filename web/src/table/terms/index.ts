export { ClockChoice, clockLabel, clockText, TermSwitch } from "./Controls";
