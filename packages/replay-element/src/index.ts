export { defineReplayElement } from "./element";
export { REPLAY_WORDS } from "./words";
