import { partyWorld } from "../role-playing/party.ts";
import { expect, openTab } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

export const ENCOUNTER_PICTURES: Record<string, Picture> = {
  encounter: {
    system: "dnd5e",
    world: partyWorld({ goblins: 8 }),
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      await (await openTab(page, "combat")).getByRole("button", { name: "Party against monsters" }).click();
      const window = page.locator("#dominoes-encounter");
      await window.getByRole("button", { name: /^Fair/ }).click();
      await expect(window).toContainText("With these changes", { timeout: 60_000 });
      await page.mouse.move(0, 0);
      return { page, clip: (await window.boundingBox()) ?? undefined };
    },
  },
};
