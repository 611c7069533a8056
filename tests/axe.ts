import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { whilePainted } from "./paint.ts";

const AXE = "node_modules/axe-core/axe.min.js";
const THEMES = ["light", "dark"];
/** A theme changes colors alone, so the other rules need to run in only one. */
const COLOR_RULES = ["color-contrast", "link-in-text-block"];

/** Changes Foundry's own theme setting, as a user would, and waits for colors to stop fading. */
export async function setTheme(page: Page, theme: string) {
  await page.evaluate(async (name) => {
    await game.settings.set("core", "uiConfig", { colorScheme: { applications: name, interface: name } });
    const fading = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(fading.map((each) => each.finished));
  }, theme);
  await expect(page.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
}

async function violationsIn(page: Page, selectors: string[], rules?: string[]) {
  // Compiling axe costs more than running it, and the builder would send it twice for each check.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(readFileSync(AXE, "utf8"));
  const axe = new AxeBuilder({ page, axeSource: ";" });
  // Legacy mode runs in the page itself, where the default opens a second page for each check.
  axe.setLegacyMode().options({ resultTypes: ["violations"], preload: false });
  if (rules) axe.withRules(rules);
  for (const selector of selectors) axe.include(selector);
  return (await whilePainted(page, () => axe.analyze())).violations;
}

/** Fails if any selector shows nothing, or if axe finds a serious or critical fault there in either theme. */
export async function expectAccessible(page: Page, ...selectors: string[]) {
  for (const selector of selectors) await expect(page.locator(selector).first()).toBeVisible();
  const before = await page.evaluate(() => game.settings.get("core", "uiConfig").colorScheme.applications);
  const faults = [];
  for (const theme of THEMES.toSorted((one) => (one === before ? 1 : -1))) {
    await setTheme(page, theme);
    const violations = await violationsIn(page, selectors, theme === before ? COLOR_RULES : undefined);
    for (const { id, impact, nodes } of violations) {
      if (impact !== "serious" && impact !== "critical") continue;
      faults.push(...nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html}\n${failureSummary}`));
    }
  }
  expect(faults, `serious faults in ${selectors.join(", ")}`).toEqual([]);
}
