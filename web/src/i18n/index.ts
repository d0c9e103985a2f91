export { type ErrorCode, errorText } from "./errors";
export { isolated, type Language, language, setLanguage, words } from "./language";
export { levelName, suitName } from "./names";
