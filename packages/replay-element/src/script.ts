import { defineReplayElement } from "./element";

defineReplayElement();
