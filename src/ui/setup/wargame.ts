import type { Starter } from "../../foundry/encounter/setup/launch.ts";
import type { Capturer } from "../../foundry/scenario/capture.ts";

/** What it takes to start a wargame again, or to save it as a scenario. */
export interface Wargame {
  starter: Starter;
  capturer: Capturer;
}
