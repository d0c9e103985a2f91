export { NameField, NameSheet } from "./Name";
export { TransferButton } from "./TransferButton";
export { TransferPage } from "./TransferPage";
