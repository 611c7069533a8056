import type { Locator, Page } from "@playwright/test";
import { button, drawer, form, pick } from "../orders/battle.ts";
import { expect, type Table } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

async function openFord(table: Table): Promise<{ page: Page; setup: Locator }> {
  const page = await sit(table, "gm", { noCanvas: true });
  await page.getByLabel("Show the scenarios").click();
  await page.getByRole("button", { name: "Play with others: Ford of Alders" }).click();
  await page.locator("[data-action=setUp]").click();
  return { page, setup: page.locator("#dominoes-orders-setup") };
}

export const ORDERS_WINDOW_PICTURES: Record<string, Picture> = {
  "orders-setup": {
    world: {},
    async stage(table) {
      const { page, setup } = await openFord(table);
      await setup.getByLabel("Run by the module").last().check();
      await setup.locator("[data-action=fold]").first().click();
      await setup.getByLabel("First Cohort").first().check();
      await expect(setup).toContainText("Selected bases: 1");
      await setup.locator("[data-action=fold]").first().click();
      await expect(setup.getByRole("table")).toHaveCount(0);
      return { page, clip: (await setup.boundingBox()) ?? undefined };
    },
  },
  "orders-form": {
    world: {},
    async stage(table) {
      const { page, setup } = await openFord(table);
      await button(setup, "Start the battle").click();
      await pick(page, "First Cohort");
      await button(await drawer(page, "unit"), /(Write|Change) orders/).click();
      await button(form(page), "Attack").first().click();
      await button(form(page), "Whole command").click();
      await expect(form(page).getByRole("checkbox", { name: "Second Cohort" })).toBeChecked();
      return { page, clip: (await form(page).boundingBox()) ?? undefined };
    },
  },
};
