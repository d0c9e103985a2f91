export { NameField, NameSheet } from "./Name";
export { TransferButton } from "./TransferButton";
