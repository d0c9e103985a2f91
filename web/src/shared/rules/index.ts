export {
  GAMES,
  type Game,
  gameName,
  gameOf,
  gameOptions,
  type Rules,
  scoresBySeat,
  usualRules,
} from "./games";
export { RulesForm, rulesSummary } from "./RulesForm";
export { gameAndTarget, RulesSheet } from "./RulesSheet";
