export { buzz } from "./buzz";
export { change, type Settings, settings } from "./settings";
