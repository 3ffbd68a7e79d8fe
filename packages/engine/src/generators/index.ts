export {
  type ActionsOptions,
  arbitraryActions,
  arbitraryBoard,
  arbitraryRound,
  type BoardOptions,
  type RoundOptions,
} from "./arbitraries";
export type { PlayedRound, Step } from "./played-round";
export { arbitraryRules, arbitraryStack, arbitraryStart } from "./setups";
