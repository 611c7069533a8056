import type { Page } from "@playwright/test";
import type { HeldKey } from "../../src/referee/secrets/keys.ts";

const PREFIX = "dominoes.key.";

/** The keys in a browser's storage. */
export function keysIn(page: Page): Promise<HeldKey[]> {
  return page.evaluate(
    (prefix) =>
      Object.entries(localStorage).flatMap(([name, json]) => (name.startsWith(prefix) ? JSON.parse(json) : [])),
    PREFIX,
  );
}

/** The same keys as a seat's `settings`, for a browser that has been at the table before. */
export function asStorage(keys: HeldKey[]): Record<string, HeldKey> {
  return Object.fromEntries(keys.map((key) => [PREFIX + key.id, key]));
}

/** Serves this page a cipher whose boxes hold their text as it is. The module has no such switch. */
export function withoutSealing(page: Page) {
  return page.route(/\/scripts\/cipher-[\w-]+\.js$/, (route) => {
    const body = `
      import { cipherWith as real } from "${route.request().url()}?real";
      export const cipherWith = (entropy) => ({
        ...real(entropy),
        seal: (key, _place, value) => ({ key: key.id, box: JSON.stringify(value) }),
        open: (_key, _place, { box }) => JSON.parse(box),
      });`;
    return route.fulfill({ contentType: "text/javascript", body });
  });
}
