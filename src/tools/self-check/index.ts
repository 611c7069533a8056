import { moduleSocket } from "../../foundry/compat.ts";
import { CHANNEL, tab } from "../../foundry/tab.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { registerLazyMenu } from "../../ui/shared/menu.ts";

/** The check of the socket needs an answer from another user's tab. */
function answer(asked: unknown): void {
  if (asked === "self-check") moduleSocket().emit(CHANNEL, [tab.now(), game.journal.size]);
}

export function registerSelfCheck(games: GameUi[]): void {
  registerLazyMenu("selfCheck", "fa-solid fa-stethoscope", async () => {
    const { selfCheck } = await import("./window.ts");
    return selfCheck(await Promise.all(games.map((each) => each.selfChecks())));
  });
  Hooks.once("ready", () => moduleSocket().on(CHANNEL, answer));
}
