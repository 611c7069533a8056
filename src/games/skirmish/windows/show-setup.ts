import { SkirmishSetup } from "./setup-window.ts";

interface Shown {
  window: SkirmishSetup;
  place: Combat.Implementation | Scene.Implementation | undefined;
}

let shown: Shown | undefined;

/** A set-up that is open, or still opening, for the same encounter or scene keeps its draft and comes to the front. */
export function showSetup(combat: Combat.Implementation | null): void {
  const place = combat ?? game.scenes.current;
  const { NONE } = foundry.applications.api.ApplicationV2.RENDER_STATES;
  if (!shown || shown.place !== place || shown.window.state < NONE) {
    shown = { window: new SkirmishSetup(combat), place };
  }
  shown.window.show(true);
}
