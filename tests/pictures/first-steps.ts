import { button, withFirstMove } from "../skirmish/field.ts";
import { clickToken, expect, settled, WELCOMED } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

export const FIRST_STEP_PICTURES: Record<string, Picture> = {
  welcome: {
    world: { Setting: [{ key: WELCOMED, value: "false", user: null }] },
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      const window = page.locator("#dominoes-welcome");
      await expect(window.getByRole("button", { name: /tour/i })).toBeVisible();
      return { page, clip: await window.boundingBox() };
    },
  },
  "first-game": {
    world: {},
    async stage(table) {
      const page = await sit(table, "gm");
      await page.getByLabel("Show the scenarios").click();
      await withFirstMove(page, async () => {
        await page.getByRole("button", { name: "Play solo: The Village Well" }).click();
        await button(page, "Understood").click();
      });
      await clickToken(page, "Sergeant");
      await expect(button(page, "Hold fire")).toBeVisible();
      await page.mouse.move(0, 0);
      await page.addStyleTag({ content: "#players { visibility: hidden }" });
      return { page, clip: { x: 130, y: 56, width: 890, height: 712 } };
    },
  },
  "skirmish-setup": {
    world: {},
    async stage(table) {
      const page = await sit(table, "gm");
      await page.getByLabel("Show the scenarios").click();
      await page.getByRole("button", { name: "Play with others: Salt Wells" }).click();
      await page.getByRole("group", { name: "Who plays Guards" }).getByLabel("Player 1").check();
      await page.getByRole("button", { name: "Full set-up" }).click();
      await expect(page.getByRole("button", { name: "Start the skirmish" })).toBeVisible();
      await expect(page.locator("#dominoes-scenarios")).toHaveCount(0);
      await page.mouse.move(0, 0);
      await settled(page);
      const sidebar = await page.locator("#sidebar").boundingBox();
      return { page, clip: { x: 0, y: 0, width: sidebar.x, height: page.viewportSize().height } };
    },
  },
};
