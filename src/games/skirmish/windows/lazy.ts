import { report } from "../../../foundry/text.ts";
import type { RunningSkirmish } from "../documents/figures.ts";

// No move needs these windows, so they load on first use.

export function showSetup(combat: Combat.Implementation | null): void {
  import("./setup-window.ts").then(({ SkirmishSetup }) => SkirmishSetup.open(combat)).catch(report);
}

export function showEncounter(combat: Combat.Implementation | null): void {
  import("./encounter-window.ts").then(({ EncounterWindow }) => EncounterWindow.open(combat)).catch(report);
}

export function showUmpire(running: RunningSkirmish): void {
  import("./umpire-window.ts").then(({ UmpireWindow }) => UmpireWindow.open(running)).catch(report);
}

export function showProfiles(tokens: TokenDocument.Implementation[]): void {
  import("./profile-window.ts").then(({ ProfileWindow }) => ProfileWindow.open(tokens)).catch(report);
}
