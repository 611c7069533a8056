import { moduleSocket } from "../../foundry/compat.ts";
import { CHANNEL, tab } from "../../foundry/tab.ts";
import { registerLazyMenu } from "../../ui/shared/menu.ts";

export function registerSelfCheck(): void {
  registerLazyMenu("selfCheck", "fa-solid fa-stethoscope", async () => (await import("./window.ts")).selfCheck);
  // The check of the socket needs an answer from another user's tab.
  Hooks.once("ready", () =>
    moduleSocket().on(
      CHANNEL,
      (asked) => asked === "self-check" && moduleSocket().emit(CHANNEL, [tab.now(), game.journal.size]),
    ),
  );
}
