export {
  GAMES,
  type Game,
  gameName,
  gameOf,
  gameOptions,
  hasSuitBids,
  type Rules,
  scoresBySeat,
  usualRules,
} from "./games";
export { RulesForm, rulesSummary } from "./RulesForm";
export { gameAndTarget, RulesSheet } from "./RulesSheet";
