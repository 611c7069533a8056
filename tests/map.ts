import type { Page } from "@playwright/test";

interface Point {
  x: number;
  y: number;
}

/** Waits until the scene is drawn and no token is on the move. */
export async function settled(page: Page) {
  await page.waitForFunction(
    () => canvas.ready && canvas.tokens.placeables.every((token) => token.animationContexts.size === 0),
  );
  await page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    canvas.app.ticker.update();
  });
}

/** The place on screen of a token's center, by its name, or of a point of the scene. */
export async function onScreen(page: Page, target: string | Point): Promise<Point> {
  if (typeof target === "string") {
    await page.waitForFunction(
      (name) => canvas.ready && canvas.tokens.placeables.some((token) => token.name === name),
      target,
    );
  }
  await settled(page);
  return page.evaluate((wanted) => {
    const point =
      typeof wanted === "string" ? canvas.tokens.placeables.find((token) => token.name === wanted).center : wanted;
    const { x, y } = canvas.stage.toGlobal(point);
    return { x, y };
  }, target);
}

/** Moves the mouse there, and fails if a window or the edge of the screen is in the way. */
export async function hoverToken(page: Page, target: string | Point) {
  const { x, y } = await onScreen(page, target);
  const cover = await page.evaluate((at) => document.elementFromPoint(at.x, at.y)?.cloneNode().outerHTML, { x, y });
  if (!cover?.includes('id="board"')) {
    throw new Error(`${JSON.stringify(target)} is ${cover ? `under ${cover}` : "off the screen"}`);
  }
  await page.mouse.move(x, y);
}

export async function clickToken(
  page: Page,
  target: string | Point,
  options: { button?: "left" | "right"; shift?: boolean } = {},
) {
  await hoverToken(page, target);
  if (options.shift) await page.keyboard.down("Shift");
  await page.mouse.down({ button: options.button });
  await page.mouse.up({ button: options.button });
  if (options.shift) await page.keyboard.up("Shift");
}

/** Drags a token by so many grid spaces. With `drop: false` the button stays down. */
export async function dragToken(page: Page, name: string, by: Point, { drop = true, steps = 3 } = {}) {
  await hoverToken(page, name);
  const from = await onScreen(page, name);
  const space = await page.evaluate(() => canvas.grid.size * canvas.stage.scale.x);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x * space, from.y + by.y * space, { steps });
  if (drop) await page.mouse.up();
}

/** Drags a box around the centers of these tokens, starting on the bare map above and left of them. */
export async function boxSelect(page: Page, names: string[]) {
  await settled(page);
  const [from, to] = await page.evaluate((wanted) => {
    const tokens = canvas.tokens.placeables.filter((token) => wanted.includes(token.name));
    return [
      { x: Math.min(...tokens.map((token) => token.x)) - 8, y: Math.min(...tokens.map((token) => token.y)) - 8 },
      {
        x: Math.max(...tokens.map((token) => token.center.x)) + 8,
        y: Math.max(...tokens.map((token) => token.center.y)) + 8,
      },
    ];
  }, names);
  await hoverToken(page, from);
  const end = await onScreen(page, to);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** Shows a sidebar tab, such as "chat" or "combat". */
export async function openTab(page: Page, tab: string) {
  const button = page.locator(`#sidebar-tabs [data-tab="${tab}"]`);
  if ((await button.getAttribute("aria-pressed")) !== "true") await button.click();
  return page.locator(`#sidebar #${tab}`);
}

/** How often a test of leaks changes scene. Counts are compared exactly, so a few switches show any steady leak. */
export const SCENE_SWITCHES = process.env.LONG ? 50 : 6;
