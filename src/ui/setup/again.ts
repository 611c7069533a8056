import { report } from "../../foundry/text.ts";
import type { GameUi } from "../game-ui.ts";

/** Makes every `data-dominoes-again` on a page work. It holds `play`, `swap` or `save`, and `data-game` a game's id. */
export function listenForAgain(page: Document, games: GameUi[]): void {
  page.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-dominoes-again]");
    if (!button || !game.user.isGM) return;
    const { dominoesAgain, game: id = "" } = button.dataset;
    import("./use-opening.ts").then(({ useOpening }) => useOpening(id, dominoesAgain, games)).catch(report);
  });
}
