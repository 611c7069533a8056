import type { Locator, Page } from "@playwright/test";

/**
 * With no graphics card, filling pixels that nobody looks at is a good part of a test's cost. A transparent page is
 * still laid out, and takes clicks and the focus as before.
 */
export async function stopPainting(page: Page) {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html:not([data-painted]) { opacity: 0 }");
    document.adoptedStyleSheets.push(sheet);
  });
  for (const each of [page, page.locator("html")]) paintScreenshots(Object.getPrototypeOf(each));
}

/** Paints the page for something that reads its colors. */
export async function whilePainted<Result>(page: Page, look: () => Promise<Result>) {
  const paint = (on: boolean) =>
    page.evaluate((on) => document.documentElement.toggleAttribute("data-painted", on), on);
  await paint(true);
  try {
    return await look();
  } finally {
    await paint(false);
  }
}

const painting = new WeakSet<Page | Locator>();

function paintScreenshots(prototype: Page | Locator) {
  if (painting.has(prototype)) return;
  painting.add(prototype);
  const { screenshot } = prototype;
  prototype.screenshot = function (this: Page | Locator, options) {
    return whilePainted("page" in this ? this.page() : this, () => screenshot.call(this, options));
  };
}
