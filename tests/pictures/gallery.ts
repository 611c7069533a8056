import { expect } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

export const GALLERY_PICTURES: Record<string, Picture> = {
  gallery: {
    world: {},
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      await page.getByLabel("Show the scenarios").click();
      const window = page.locator("#dominoes-scenarios");
      await expect(window.getByRole("button", { name: "Play solo" }).first()).toBeVisible();
      await window.locator("image").evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
      return { page, clip: await window.boundingBox() };
    },
  },
};
