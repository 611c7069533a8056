import { registerLazyMenu } from "../../ui/shared/menu.ts";

export function registerSavedGames(): void {
  registerLazyMenu("savedGames", "fa-solid fa-box-archive", async () => (await import("./window.ts")).savedGames);
}
