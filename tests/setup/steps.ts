import type { Page } from "@playwright/test";
import type { Table } from "../table.ts";

/** The dialog in which Start and Apply ask their questions. */
export const questions = (page: Page) => page.locator("dialog:has(.dominoes-questions)");

export const agree = (page: Page) => questions(page).locator("[data-action=agree]").click();

/** Every write but the list of GMs, which a world notes as it first loads. */
export const writesOf = (table: Table) =>
  table.writes.filter((write) => !JSON.stringify(write).includes("dominoes.gms"));
