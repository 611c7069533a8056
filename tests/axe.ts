import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const THEMES = ["light", "dark"];

/** Changes Foundry's own theme setting, as a user would, and waits for colors to stop fading. */
export async function setTheme(page: Page, theme: string) {
  await page.evaluate(async (name) => {
    await game.settings.set("core", "uiConfig", { colorScheme: { applications: name, interface: name } });
    const fading = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(fading.map((each) => each.finished));
  }, theme);
  await expect(page.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
}

/** Fails if any selector shows nothing, or if axe finds a serious or critical fault there in either theme. */
export async function expectAccessible(page: Page, ...selectors: string[]) {
  for (const selector of selectors) await expect(page.locator(selector).first()).toBeVisible();
  const before = await page.evaluate(() => game.settings.get("core", "uiConfig").colorScheme.applications);
  const faults = [];
  for (const theme of THEMES.toSorted((one) => (one === before ? 1 : -1))) {
    await setTheme(page, theme);
    // Legacy mode runs in the page itself, where the default opens a second page for each check.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await selectors.reduce((builder, each) => builder.include(each), axe).analyze();
    for (const { id, impact, nodes } of violations) {
      if (impact !== "serious" && impact !== "critical") continue;
      faults.push(...nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html}\n${failureSummary}`));
    }
  }
  expect(faults, `serious faults in ${selectors.join(", ")}`).toEqual([]);
}
