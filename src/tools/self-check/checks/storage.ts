import { forgetDraft, keepDraft, openDraft } from "../../../foundry/encounter/setup/drafts.ts";
import { expectSame } from "../../../foundry/trial/expect.ts";
import { stageScene, stops } from "../../../foundry/trial/scratch.ts";

declare global {
  interface SettingConfig {
    /** Has a value only while the self-check runs. */
    "dominoes.selfCheckProbe": { left?: number };
  }
}

/** What stays in one browser, apart from keys: a set-up that is being edited, and the user's own settings. */
export async function storage(): Promise<void> {
  const venue = { combat: null, scene: await stageScene() };
  const options = { probe: 1 };
  stops.push(() => localStorage.removeItem("dominoes.selfCheckProbe"));
  keepDraft(venue, { game: "orders", sides: [], options });
  const draft = openDraft(venue, "orders").options;
  forgetDraft(venue, "orders");

  let told = false;
  game.settings.register("dominoes", "selfCheckProbe", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      told = true;
    },
  });
  // A setting that has not changed tells nobody, and an interrupted run may have left its value.
  const place = { left: Date.now() };
  await game.settings.set("dominoes", "selfCheckProbe", place);
  expectSame(
    { draft, setting: game.settings.get("dominoes", "selfCheckProbe"), told },
    { draft: options, setting: place, told: true },
  );
}
