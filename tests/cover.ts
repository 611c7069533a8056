import { expect, type Page } from "@playwright/test";

/** The share of the screen outside the sidebar that the module's windows and bars cover. An overlap counts twice. */
export function covered(page: Page): Promise<number> {
  return page.evaluate(() => {
    const edge = document.querySelector("#sidebar").getBoundingClientRect().left;
    const boxes = [...document.querySelectorAll(".application.dominoes, .dominoes-bar, .dominoes-drawer")]
      .map((element) => element.getBoundingClientRect())
      .map(({ left, right, height }) => Math.max(0, Math.min(right, edge) - left) * height);
    return boxes.reduce((sum, area) => sum + area, 0) / (edge * innerHeight);
  });
}

/** The texts on show within an element that are set smaller than 11 px. */
export function smallTexts(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluate((root) => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeName === "#text" && node.data.trim());
    return [...root.querySelectorAll("*:not(.dominoes-tile *)")]
      .filter((element) => hasText(element) && element.checkVisibility())
      .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 11)
      .map((element) => element.textContent.trim());
  });
}

/** Fails unless a turn bar, with its drawers shut, leaves the map in view and can be read. */
export async function expectMapInView(page: Page, selector: string) {
  const bar = page.locator(selector);
  await expect(bar).toBeVisible();
  await expect(bar.locator(".dominoes-drawer")).toBeHidden();
  expect(await covered(page), "the share of the screen that is covered").toBeLessThanOrEqual(0.1);
  expect(await smallTexts(page, selector), "texts under 11 px").toEqual([]);
  const [{ x, width }, sidebar] = [await bar.boundingBox(), await page.locator("#sidebar").boundingBox()];
  expect(x + width, "the bar's right edge").toBeLessThanOrEqual(sidebar.x);
}
