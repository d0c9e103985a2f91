import "./numbers";

export { type ErrorCode, errorText } from "./errors";
export { digits, isolated, type Language, language, setLanguage, words } from "./language";
export { levelName, suitName, toTarget } from "./names";
