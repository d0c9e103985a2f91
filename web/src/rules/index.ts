export { GAMES, type Game, gameName, gameOf, gameOptions, usualRules } from "./games";
export { RulesForm, rulesSummary } from "./RulesForm";
export { RulesPage } from "./RulesPage";
export { gameAndTarget, RulesSheet } from "./RulesSheet";
