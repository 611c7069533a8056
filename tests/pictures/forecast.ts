import { expect } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

export const FORECAST_PICTURES: Record<string, Picture> = {
  forecast: {
    world: {},
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      await page.getByLabel("Show the scenarios").click();
      await page.getByRole("button", { name: "Play with others: Harrow Mill" }).click();
      await page.locator("[data-action=setUp]").click();
      await page.getByRole("button", { name: "Forecast" }).click();
      const forecast = page.locator(".dominoes-forecast");
      await expect(forecast).toContainText("From 200 simulated games", { timeout: 180_000 });
      return { page, clip: (await forecast.boundingBox()) ?? undefined };
    },
  },
};
