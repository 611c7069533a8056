import { report } from "../../foundry/text.ts";
import { registerLazyMenu } from "../../ui/shared/menu.ts";

async function load(): Promise<{ show(): void; open(id?: string): Promise<void> }> {
  return (await import("./window.ts")).replayWindow;
}

export function registerReplay(): void {
  registerLazyMenu("replay", "fa-solid fa-film", load, { restricted: false });
}

/** Makes every `data-dominoes-watch` on a page open the replay of the game with that id, or with none the choice. */
export function listenForReplays(page: Document): void {
  page.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-dominoes-watch]");
    if (!button) return;
    load()
      .then((replay) => replay.open(button.dataset.dominoesWatch))
      .catch(report);
  });
}
