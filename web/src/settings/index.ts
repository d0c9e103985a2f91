export { buzz } from "./buzz";
export { SettingsSheet } from "./SettingsSheet";
export { change, type Settings, settings } from "./settings";
