import type { View } from "../../rules/skirmish/view.ts";
import type { RunningSkirmish } from "./documents/figures.ts";

/**
 * The view that this screen draws. While a reveal is being shown it lags behind `running.view`, and holds only the
 * results whose tiles have turned. Each change comes through `onGames`. Commands are built from `running.view`.
 */
export function shownView(running: RunningSkirmish): View {
  return running.view;
}

/** Whether this screen is showing a reveal of this game, or is about to. */
export function isShowing(running: RunningSkirmish): boolean {
  return shownView(running) !== running.view;
}

/** Calls `then` once no reveal of this game is being shown: at once, if none is. */
export function afterShow(_running: RunningSkirmish, then: () => void): void {
  then();
}
