import type { Page } from "@playwright/test";

/** Evaluates an expression that starts at the module's API, such as `skirmish.table()`. */
export function call(page: Page, code: string) {
  return page.evaluate(`game.modules.get("dominoes").api.${code}`);
}
